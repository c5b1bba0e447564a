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
#include <QPushButton>

#include "analyzer/import/levels/level_file.hpp"
#include "analyzer/import/settings.hpp"
#include "analyzer/import_dialog/column_table.hpp"
#include "analyzer/import_dialog/level_row.hpp"
#include "analyzer/import_dialog/points_view.hpp"
#include "analyzer/import_dialog/settings_form.hpp"
#include "analyzer/import_dialog/verdict.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import_dialog {
namespace {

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
      footer_(new Footer(session_file)) {
    setAcceptDrops(true);
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    lay_out();
    fill_mapping_menu();
    connect(&pause_, &QTimer::timeout, this, &Dialog::start_preview);
    connect(&footer_->import_button(), &QPushButton::clicked, this,
            [this] { stage_ == Stage::imported ? accept() : start_import(); });
    footer_->on_cancel = [this] { reject(); };
    footer_->on_session_file = [this] { ask_for_preview(); };
    choices_.on_change = [this] { ask_for_preview(); };
    take(paths);
    resize(logs_.empty() ? QSize(720, 740) : QSize(1200, 760));
    set_stage(Stage::choosing);
    pause_.stop();
    start_preview();
}

Dialog::~Dialog() {
    choices_.on_change = [] {};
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
    page->addWidget(footer_);
}

void Dialog::fill_mapping_menu() {
    QMenu& menu = footer_->mapping_menu();
    menu.addAction("Save As…", this, &Dialog::save_mapping);
    menu.addAction("Load…", this, &Dialog::load_mapping);
    menu.addAction("Copy as a Command", this, [this] {
        if (const auto chosen = options())
            QApplication::clipboard()->setText(QString::fromStdString(import::command_line(*chosen)));
    });
    menu.addSeparator();
    menu.addAction("Start Afresh", this, [this] {
        note_.clear();
        choices_.set_all({});
    });
}

QString Dialog::usual_mapping_file() const { return QFileInfo(session_file()).dir().filePath("mapping.json"); }

void Dialog::save_mapping() try {
    const auto chosen = options();
    if (!chosen) return;
    const QString file = QFileDialog::getSaveFileName(this, "Save the mapping, for --mapping", usual_mapping_file(),
                                                      "Mappings (*.json)");
    if (!file.isEmpty()) import::save_mapping(chosen->mapping, to_path(file));
} catch (const std::exception& error) {
    verdict_->show_result(error.what(), nullptr, {});
}

void Dialog::load_mapping() try {
    const QString file =
        QFileDialog::getOpenFileName(this, "Load a mapping", usual_mapping_file(), "Mappings (*.json)");
    if (!file.isEmpty()) choices_.set_all(import::load_mapping(to_path(file)));
} catch (const std::exception& error) {
    verdict_->show_result(error.what(), nullptr, {});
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
    if (session_file().isEmpty() && !logs_.empty()) {
        const bool folder = QFileInfo(to_text(logs_[0])).isDir();
        footer_->set_session_file(to_text(logs_[0].parent_path() / (folder ? logs_[0].filename() : logs_[0].stem())) +
                                  ".db");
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
    worker_.cancel();
    busy_ = true;
    footer_->import_button().setEnabled(false);
    pause_.start();
}

void Dialog::start_preview() {
    const auto chosen = options();
    busy_ = chosen.has_value();
    if (!chosen) return;
    worker_.start_preview(*chosen,
                          [this, options = *chosen](const Preview& preview) { show_preview(preview, options); });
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

void Dialog::show_preview(const Preview& preview, const import::Options& options) {
    preview_ = preview;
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
    footer_->import_button().setText(logs_.empty() ? "Attach" : "Import");
    footer_->import_button().setEnabled(preview_.fault.isEmpty());
}

void Dialog::start_import() {
    const auto chosen = options();
    if (!chosen) return;
    set_stage(Stage::importing);
    worker_.start_import(
        *chosen, [this](int percent) { footer_->set_progress(percent); },
        [this, options = *chosen](const Outcome& outcome) { end_import(outcome, options); });
}

void Dialog::end_import(const Outcome& outcome, const import::Options& options) {
    const std::optional<import::Report>& report = outcome.report;
    set_stage(report ? Stage::imported : Stage::choosing);
    if (!report) return verdict_->show_result(outcome.fault, nullptr, options);
    if (!logs_.empty()) remember_mapping(preview_.peek.names, options.mapping);
    // What the preview didn't show mustn't vanish with the window.
    if (preview_.report && report->warnings == preview_.report->warnings &&
        report->left_out == preview_.report->left_out)
        return accept();
    points_->set_content(&*report, preview_.backdrop);
    verdict_->show_result({}, &*report, options, "Imported, with more to report than the preview had.");
    footer_->import_button().setText("Open");
}

void Dialog::set_stage(Stage stage) {
    stage_ = stage;
    busy_ = stage == Stage::importing;
    body_->setEnabled(stage == Stage::choosing);
    level_->setEnabled(stage == Stage::choosing);
    footer_->set_stage(stage);
    footer_->import_button().setEnabled(stage != Stage::importing && preview_.report);
}

void Dialog::reject() {
    worker_.cancel();
    if (stage_ == Stage::choosing) QDialog::reject();
    if (stage_ == Stage::imported) accept();
}

}  // namespace footfall::import_dialog
