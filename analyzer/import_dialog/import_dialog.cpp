#include "analyzer/import_dialog/import_dialog.hpp"

#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>

#include "analyzer/import/levels/level_file.hpp"
#include "analyzer/import/log_files.hpp"
#include "analyzer/import/peek.hpp"
#include "analyzer/import_dialog/dialog.hpp"

namespace footfall::import_dialog {

bool is_importable(const QString& path) {
    if (QFileInfo(path).isDir() && QDirIterator(path, {"*.db"}, QDir::Files, QDirIterator::Subdirectories).hasNext())
        return false;
    if (import::is_database(to_path(path))) return false;
    return import::is_level_file(to_path(path)) || import::holds_logs(to_path(path));
}

QString import_files(QWidget* parent, const QStringList& paths, const QString& open_session_file) {
    const QStringList given =
        paths.isEmpty() ? QFileDialog::getOpenFileNames(parent, "Import logs, and their level") : paths;
    if (given.isEmpty()) return {};
    const bool only_levels =
        std::ranges::all_of(given, [](const QString& path) { return import::is_level_file(to_path(path)); });
    if (only_levels && open_session_file.isEmpty()) {
        QMessageBox::information(
            parent, "Import",
            "A level needs sessions to go under. Drop it together with its logs, or open one session file first.");
        return {};
    }
    Dialog dialog(given, only_levels ? open_session_file : QString(), parent);
    return dialog.exec() == QDialog::Accepted ? dialog.session_file() : QString();
}

}  // namespace footfall::import_dialog
