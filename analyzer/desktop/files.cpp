#include "analyzer/desktop/files.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/import_dialog/import_dialog.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

namespace fs = std::filesystem;

constexpr int most_recent = 10;
constexpr qint64 largest_view_bytes = 1 << 20;

/// A log may be JSON too, but never has only a view's keys.
std::optional<study::View> view_in(const QFileInfo& file) {
    if (!file.isFile() || file.suffix().compare("json", Qt::CaseInsensitive) != 0 || file.size() > largest_view_bytes)
        return {};
    try {
        return study::read_view(to_path(file.filePath()));
    } catch (const session::FileError&) {
        return {};
    }
}

}  // namespace

Files::Files(QWidget& window, ViewState& state, Workbench& workbench)
    : QObject(&window), window_(&window), state_(&state), workbench_(&workbench) {}

void Files::open(const QStringList& paths) {
    QStringList sessions;
    QStringList logs;
    std::vector<study::View> views;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        folder_ = file.isDir() ? file.absoluteFilePath() : file.absolutePath();
        if (const auto view = view_in(file)) {
            views.push_back(*view);
        } else {
            (file.suffix() != "db" && import_dialog::is_importable(path) ? logs : sessions)
                .append(QDir::cleanPath(file.absoluteFilePath()));
        }
    }
    open_sessions(sessions);
    // After the sessions, whose opening chooses a view of its own.
    if (!views.empty()) workbench_->run({}, [] {}, [this, view = views.back()] { show_view(view); });
    // Not within a drop, which would hold up the program that it came from.
    if (!logs.empty()) QMetaObject::invokeMethod(this, [this, logs] { import_logs(logs); }, Qt::QueuedConnection);
}

void Files::open_sessions(QStringList paths) {
    if (paths.empty()) return;
    std::vector<fs::path> files;
    std::ranges::transform(paths, std::back_inserter(files), to_path);
    workbench_->open(files);
    paths += QSettings().value("recent").toStringList();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    QSettings().setValue("recent", paths.mid(0, most_recent));
}

/// A level alone goes under the sessions shown, if they are all in one file.
void Files::import_logs(const QStringList& paths) {
    std::set<fs::path> shown;
    for (const study::Entry& entry : workbench_->study()->entries()) {
        if (study::or_unnamed(entry.session->level) == level_of(state_->view())) shown.insert(entry.source->file());
    }
    const QString made =
        import_dialog::import_files(window_, paths, shown.size() == 1 ? name_of(*shown.begin()) : QString());
    if (!made.isEmpty()) open_sessions({QFileInfo(made).absoluteFilePath()});
}

void Files::ask_for_sessions() {
    open(QFileDialog::getOpenFileNames(window_, tr("Open sessions"), folder_,
                                       tr("Sessions and views (*.db *.json);;All files (*)")));
}

void Files::ask_for_folder() {
    const QString folder =
        QFileDialog::getExistingDirectory(window_, tr("Open and watch a folder of sessions"), folder_);
    if (!folder.isEmpty()) open({folder});
}

void Files::list_recent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value("recent").toStringList())
        menu.addAction(plain_caption(QDir::toNativeSeparators(path)), this, [this, path] { open({path}); });
    if (menu.isEmpty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

QString Files::samples() { return QFileInfo::exists(FOOTFALL_SAMPLES_DIR) ? QString(FOOTFALL_SAMPLES_DIR) : QString(); }

std::set<fs::path> Files::folders(const std::optional<std::string>& level) const {
    std::set<fs::path> found;
    for (const study::Entry& entry : workbench_->study()->entries()) {
        if (!level || study::or_unnamed(entry.session->level) == level) found.insert(entry.folder());
    }
    return found;
}

QString Files::folder_for_sessions() const {
    for (const fs::path& path : workbench_->study()->paths()) {
        const QFileInfo folder(name_of(path));
        const bool of_samples =
            !samples().isEmpty() && folder.canonicalFilePath().startsWith(QFileInfo(samples()).canonicalFilePath());
        if (folder.isDir() && !of_samples) return folder.filePath();
    }
    return {};
}

/// Empty if the user cancels. Unlike the static dialogs, it adds a missing ending before it asks about replacing.
QString Files::ask_for_name(const QString& title, const QString& ending, const QString& filter) {
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = to_qt(level_of(state_->view()) + ' ' + state_->view().layer).replace(unsafe, "_");
    QFileDialog dialog(window_, title, QDir(folder_).filePath(name + '.' + ending), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Files::export_png(const QString& file) {
    if (!drawing_) return;
    workbench_->run(
        tr("The picture wasn't exported."),
        [drawing = drawing_, view = state_->view(), file] {
            figure::export_png(*drawing->figure, view, to_path(file));
        },
        [this, file] { emit done(tr("Wrote %1").arg(file)); });
}

void Files::ask_to_export() {
    const QString file = ask_for_name(tr("Export PNG"), "png", tr("Pictures (*.png)"));
    if (!file.isEmpty()) export_png(file);
}

void Files::copy_picture() {
    if (!drawing_) return;
    const auto image = std::make_shared<QImage>();
    workbench_->run(
        tr("The picture wasn't copied."),
        [image, drawing = drawing_, view = state_->view()] { *image = figure::render(*drawing->figure, view); },
        [this, image] {
            QGuiApplication::clipboard()->setImage(*image);
            emit done(tr("Copied the picture"));
        });
}

void Files::ask_to_write_view() {
    const QString file = ask_for_name(tr("Export view"), "json", tr("Views (*.json)"));
    if (file.isEmpty()) return;
    workbench_->run(
        tr("The view wasn't exported."),
        [view = state_->view(), file] { figure::export_text(study::to_json(view), to_path(file)); },
        [this, file] { emit done(tr("Wrote %1").arg(file)); });
}

/// The theme is the user's, and a view that names no level is for the one shown.
void Files::show_view(const study::View& view) {
    state_->change(tr("saved view"), [&](study::View& shown) {
        const study::View before = std::exchange(shown, view);
        shown.theme = before.theme;
        if (level_of(shown).empty() && !level_of(before).empty()) shown.where[study::key::level] = {level_of(before)};
    });
}

void Files::save_view(const QString& name) {
    const std::set<fs::path> own = folders(level_of(state_->view()));
    if (workbench_->study()->study_file().views.contains(name.toStdString())) {
        std::set<fs::path> others = folders({});
        std::erase_if(others, [&](const fs::path& folder) { return own.contains(folder); });
        workbench_->edit_study_files(others,
                                     [name = name.toStdString()](study::StudyFile& file) { file.views.erase(name); });
    }
    workbench_->edit_study_files(
        own, [name = name.toStdString(), view = state_->view()](study::StudyFile& file) { file.views[name] = view; });
}

void Files::ask_to_save_view() {
    const QString suggestion = drawing_ ? to_qt(drawing_->figure->scene().title) : QString();
    const QString name =
        QInputDialog::getText(window_, tr("Save view"), tr("A name for this view, which is kept beside the sessions"),
                              QLineEdit::Normal, suggestion)
            .trimmed();
    if (!name.isEmpty()) save_view(name);
}

void Files::delete_view(const std::string& name) {
    workbench_->edit_study_files(folders({}), [name](study::StudyFile& file) { file.views.erase(name); });
}

void Files::list_views(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    const auto& views = workbench_->study()->study_file().views;
    for (const auto& [name, view] : views)
        menu.addAction(plain_caption(to_qt(name)), this, [this, view = view] { show_view(view); });
    if (views.empty()) return menu.addAction(tr("None yet"))->setEnabled(false);
    menu.addSeparator();
    QMenu& to_delete = *menu.addMenu(tr("Delete"));
    for (const auto& [name, view] : views)
        to_delete.addAction(plain_caption(to_qt(name)), this, [this, name = name] { delete_view(name); });
}

}  // namespace footfall::desktop
