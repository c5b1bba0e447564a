#include "analyzer/desktop/files.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/import_dialog/import_dialog.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

namespace fs = std::filesystem;

constexpr int most_recent = 10;
constexpr qint64 largest_view_bytes = 1 << 20;

/// A log may be JSON too, but never has only a view's keys. A PNG with no view may be a level's.
std::optional<study::View> view_in(const QFileInfo& file) {
    const QString ending = file.suffix().toLower();
    if (!file.isFile() || (ending != "png" && (ending != "json" || file.size() > largest_view_bytes))) return {};
    try {
        return figure::read_view_file(to_path(file.filePath()));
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
        emit visited(folder_);
        if (const auto view = view_in(file)) {
            views.push_back(*view);
        } else {
            (file.suffix() != "db" && import_dialog::is_importable(path) ? logs : sessions)
                .append(QDir::cleanPath(file.absoluteFilePath()));
        }
    }
    open_sessions(sessions);
    // After the sessions, whose opening chooses a view of its own.
    if (!views.empty()) workbench_->when_done([this, view = views.back()] { show_view(view); });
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
                                       tr("Sessions and views (*.db *.json *.png);;All files (*)")));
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

QString Files::shipped(const QString& name) {
    return QFileInfo(QDir(QCoreApplication::applicationDirPath()).filePath("../share/footfall/" + name))
        .canonicalFilePath();
}

QString Files::own_sessions() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath("footfall/playtests");
}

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

/// The theme is the user's, and a view that names no level is for the one shown.
void Files::show_view(const study::View& view) {
    state_->change(tr("saved view"), [&](study::View& shown) {
        const study::View before = std::exchange(shown, view);
        shown.theme = before.theme;
        shown.heat_only = false;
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

void Files::ask_to_save_view(const QString& suggestion) {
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
