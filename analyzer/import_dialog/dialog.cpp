#include "analyzer/import_dialog/dialog.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

#include "analyzer/import/settings.hpp"
#include "analyzer/import_dialog/column_table.hpp"
#include "analyzer/import_dialog/level_row.hpp"
#include "analyzer/import_dialog/points_view.hpp"
#include "analyzer/import_dialog/settings_form.hpp"
#include "analyzer/import_dialog/verdict.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import_dialog {
namespace {

constexpr int progress_steps = 1000;

QString heading_of(const import::Peek& peek) {
    if (peek.logs == 0) return "No rows to show";
    const std::string others =
        peek.logs > 1 ? ", the first of " + study::counted(static_cast<std::int64_t>(peek.logs), "log") : "";
    return to_text(peek.log.filename()) + QString::fromStdString(" (" + peek.form + ")" + others);
}

/// Those that the shown log's columns have: as it was read, or else as they were chosen.
import::ByRole roles_of(const Preview& preview, const import::Mapping& mapping) {
    if (!preview.report) return mapping.columns;
    for (const import::Reading& reading : preview.report->readings) {
        if (std::ranges::count(reading.logs, preview.peek.log) > 0) return reading.roles;
    }
    return mapping.columns;
}

}  // namespace

Dialog::Dialog(const QStringList& paths, const QString& session_file, QWidget* parent)
    : QDialog(parent),
      body_(new QWidget),
      heading_(new QLabel),
      table_(new ColumnTable(choices_)),
      settings_(new SettingsForm(choices_)),
      points_(new PointsView),
      level_(new LevelRow(choices_)),
      verdict_(new Verdict),
      out_(new QLineEdit(session_file)),
      progress_(new QProgressBar),
      import_(new QPushButton("Import")) {
    setAcceptDrops(true);
    worker_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    lay_out();
    connect(&pause_, &QTimer::timeout, this, &Dialog::start_preview);
    connect(out_, &QLineEdit::textChanged, this, &Dialog::ask_for_preview);
    connect(import_, &QPushButton::clicked, this, [this] { stage_ == Stage::imported ? accept() : start_import(); });
    choices_.on_change = [this] { ask_for_preview(); };
    take(paths);
    resize(logs_.empty() ? QSize(720, 740) : QSize(1200, 760));
    set_stage(Stage::choosing);
    pause_.stop();
    start_preview();
}

Dialog::~Dialog() {
    choices_.on_change = [] {};
    ++generation_;
    worker_.waitForDone();
    // A text box that loses the focus as it goes would reach for the choices.
    for (QObject* const box : findChildren<QLineEdit*>()) box->blockSignals(true);
}

void Dialog::lay_out() {
    heading_->setTextFormat(Qt::PlainText);
    heading_->setStyleSheet("font-weight: 600;");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading_->setFixedHeight(level_->sizeHint().height());
    verdict_->setObjectName("verdict");
    verdict_->setFixedHeight(settings_->sizeHint().height() + 50);
    auto* const left = new QVBoxLayout(body_);
    left->setContentsMargins({});
    left->addWidget(heading_);
    left->addWidget(table_, 1);
    left->addSpacing(6);
    left->addWidget(settings_);
    auto* const right = new QVBoxLayout;
    right->addWidget(level_);
    right->addWidget(points_, 1);
    right->addWidget(verdict_);
    auto* const halves = new QHBoxLayout;
    halves->addWidget(body_, 11);
    halves->addLayout(right, 9);
    halves->setSpacing(16);
    right->setSpacing(left->spacing());
    auto* const page = new QVBoxLayout(this);
    page->setContentsMargins(16, 14, 16, 14);
    page->addLayout(halves, 1);
    page->addSpacing(10);
    page->addLayout(make_footer());
}

QLayout* Dialog::make_footer() {
    auto* const label = new QLabel("&Session file");
    label->setBuddy(out_);
    auto* const browse = new QPushButton("Choose…");
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString file =
            QFileDialog::getSaveFileName(this, "The session file to make, or to add to", out_->text(),
                                         "Sessions (*.db)", nullptr, QFileDialog::DontConfirmOverwrite);
        if (!file.isEmpty()) out_->setText(file.endsWith(".db") ? file : file + ".db");
    });
    auto* const cancel = new QPushButton("Cancel");
    cancel->setObjectName("cancel");
    connect(cancel, &QPushButton::clicked, this, &Dialog::reject);
    QPushButton* const mapping = make_mapping_button();
    for (QPushButton* const button : {browse, mapping, cancel}) button->setAutoDefault(false);
    import_->setObjectName("import");
    import_->setDefault(true);
    progress_->setRange(0, progress_steps);
    choosers_ = {label, out_, browse, mapping};

    auto* const footer = new QHBoxLayout;
    footer->addWidget(label);
    footer->addWidget(out_, 1);
    footer->addWidget(browse);
    footer->addWidget(progress_, 1);
    footer->addSpacing(24);
    for (QPushButton* const button : {mapping, cancel, import_}) footer->addWidget(button);
    return footer;
}

QPushButton* Dialog::make_mapping_button() {
    auto* const button = new QPushButton("&Mapping");
    auto* const menu = new QMenu(button);
    menu->addAction("Save As…", this, [this] { use_mapping_file(true); });
    menu->addAction("Load…", this, [this] { use_mapping_file(false); });
    menu->addAction("Copy as a Command", this, [this] {
        if (const auto chosen = options())
            QApplication::clipboard()->setText(QString::fromStdString(import::command_line(*chosen)));
    });
    menu->addSeparator();
    menu->addAction("Start Afresh", this, [this] {
        note_.clear();
        choices_.set_all({});
    });
    button->setMenu(menu);
    return button;
}

void Dialog::use_mapping_file(bool saving) {
    const auto chosen = saving ? options() : import::Options();
    if (!chosen) return;
    const QString beside = QFileInfo(out_->text()).dir().filePath("mapping.json");
    const QString file =
        saving ? QFileDialog::getSaveFileName(this, "Save the mapping, for --mapping", beside, "Mappings (*.json)")
               : QFileDialog::getOpenFileName(this, "Load a mapping", beside, "Mappings (*.json)");
    if (file.isEmpty()) return;
    try {
        saving ? import::save_mapping(chosen->mapping, to_path(file))
               : choices_.set_all(import::load_mapping(to_path(file)));
    } catch (const std::exception& error) {
        verdict_->show_result(error.what(), nullptr, {});
    }
}

void Dialog::take(const QStringList& paths) {
    QStringList levels;
    for (const QString& path : paths) {
        if (import::is_level_file(to_path(path))) {
            levels.append(path);
        } else {
            logs_.push_back(to_path(QDir::cleanPath(QFileInfo(path).absoluteFilePath())));
        }
    }
    level_->choose(levels);
    if (out_->text().isEmpty() && !logs_.empty()) {
        const bool folder = QFileInfo(to_text(logs_[0])).isDir();
        out_->setText(to_text(logs_[0].parent_path() / (folder ? logs_[0].filename() : logs_[0].stem())) + ".db");
    }
    setWindowTitle(logs_.empty() ? "Attach a level" : "Import");
    body_->setVisible(!logs_.empty());
    ask_for_preview();
}

void Dialog::dragEnterEvent(QDragEnterEvent* event) {
    if (stage_ == Stage::choosing && event->mimeData()->hasUrls()) event->acceptProposedAction();
}

void Dialog::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) paths.append(url.toLocalFile());
    }
    take(paths);
}

QString Dialog::session_file() const { return out_->text().trimmed(); }

std::optional<import::Options> Dialog::options() try {
    if (session_file().isEmpty()) throw std::invalid_argument("Name the session file to write.");
    return import::Options{logs_, to_path(session_file()), logs_.empty() || QFileInfo::exists(session_file()),
                           choices_.mapping()};
} catch (const std::invalid_argument& fault) {
    verdict_->show_result(fault.what(), nullptr, {});
    return {};
}

void Dialog::ask_for_preview() {
    if (stage_ != Stage::choosing) return;
    ++generation_;
    busy_ = true;
    import_->setEnabled(false);
    pause_.start();
}

void Dialog::start_preview() {
    const auto chosen = options();
    busy_ = chosen.has_value();
    if (!chosen) return;
    worker_.start([this, options = *chosen, generation = generation_.load()] {
        const auto stop_if_stale = [&](const std::filesystem::path& /*log*/, double /*share*/) {
            if (generation != generation_) throw Cancelled();
        };
        try {
            QMetaObject::invokeMethod(
                this, [this, options, generation, preview = make_preview(options, shelf_, stop_if_stale)] {
                    if (generation == generation_) show_preview(preview, options);
                });
        } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): a newer preview is on its way
        }
    });
}

bool Dialog::recall_mapping(const import::Options& options) {
    auto mapping = preview_.peek.names.empty() ? std::nullopt : remembered_mapping(preview_.peek.names);
    if (!mapping) return false;
    if (!options.mapping.levels.empty() && options.mapping.levels != mapping->levels)
        std::tie(mapping->levels, mapping->bounds, mapping->adjustment) =
            std::tuple(options.mapping.levels, std::nullopt, import::Adjustment{});
    note_ = "Set as for the last log with these columns.";
    choices_.set_all(*mapping);
    return true;
}

void Dialog::show_preview(Preview preview, const import::Options& options) {
    preview_ = std::move(preview);
    if (std::exchange(first_preview_, false) && recall_mapping(options)) return;
    busy_ = false;
    const import::Report* const report = preview_.report ? &*preview_.report : nullptr;
    heading_->setText(heading_of(preview_.peek));
    table_->show_rows(preview_.peek, roles_of(preview_, options.mapping));
    settings_->refresh(preview_);
    level_->refresh(preview_);
    points_->set_content(report, preview_.backdrop);
    QStringList notes{note_};
    if (options.add && !logs_.empty()) notes.append("The session file exists, and will gain only what is new.");
    if (report != nullptr && report->partial) notes.append("This is only the start of the logs.");
    verdict_->show_result(preview_.fault, report, options, notes.join(' ').trimmed());
    import_->setText(logs_.empty() ? "Attach" : "Import");
    import_->setEnabled(preview_.fault.isEmpty());
}

void Dialog::start_import() {
    const auto chosen = options();
    if (!chosen) return;
    set_stage(Stage::importing);
    worker_.start([this, options = *chosen, generation = generation_.load()] {
        int shown = 0;
        const auto progress = [&](const std::filesystem::path& /*log*/, double share) {
            if (generation != generation_) throw Cancelled();
            const auto step = static_cast<int>(share * progress_steps);
            if (std::exchange(shown, step) != step)
                QMetaObject::invokeMethod(this, [this, step] { progress_->setValue(step); });
        };
        QString fault;
        std::optional<import::Report> report;
        try {
            report = import::import_logs(options, progress);
        } catch (const Cancelled&) {
            fault = "Cancelled. Nothing was written.";
        } catch (const std::exception& error) {
            fault = error.what();
        }
        QMetaObject::invokeMethod(this, [this, fault, report, options] { end_import(fault, report, options); });
    });
}

void Dialog::end_import(const QString& fault, const std::optional<import::Report>& report,
                        const import::Options& options) {
    set_stage(report ? Stage::imported : Stage::choosing);
    if (!report) return verdict_->show_result(fault, nullptr, options);
    if (!logs_.empty()) remember_mapping(preview_.peek.names, options.mapping);
    // What the preview didn't show mustn't vanish with the window.
    if (preview_.report && report->warnings == preview_.report->warnings &&
        report->left_out == preview_.report->left_out)
        return accept();
    points_->set_content(&*report, preview_.backdrop);
    verdict_->show_result({}, &*report, options, "Imported, with more to report than the preview had.");
    import_->setText("Open");
}

void Dialog::set_stage(Stage stage) {
    stage_ = stage;
    busy_ = stage == Stage::importing;
    body_->setEnabled(stage == Stage::choosing);
    level_->setEnabled(stage == Stage::choosing);
    for (QWidget* const chooser : choosers_) chooser->setVisible(stage == Stage::choosing);
    progress_->setVisible(stage != Stage::choosing);
    progress_->setValue(stage == Stage::imported ? progress_steps : 0);
    import_->setEnabled(stage != Stage::importing && preview_.report);
    findChild<QPushButton*>("cancel")->setVisible(stage != Stage::imported);
}

void Dialog::reject() {
    ++generation_;
    if (stage_ == Stage::choosing) QDialog::reject();
    if (stage_ == Stage::imported) accept();
}

}  // namespace footfall::import_dialog
