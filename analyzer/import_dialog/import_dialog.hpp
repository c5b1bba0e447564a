#pragma once

#include <QStringList>

class QWidget;

/// The window that turns another game's logs and level into a session file.
namespace footfall::import_dialog {

/// Whether a path that was dropped or opened is for this dialog: a log, a level, or a folder that has logs and no
/// session files.
bool is_importable(const QString& path);

/// Shows the dialog for these logs, folders and levels, and returns the session file that it made or changed, or
/// nothing if it was cancelled. The caller should then open that file, or read it again.
///
/// With no paths, it first asks for some. With only levels, it attaches them to `open_session_file`.
QString import_files(QWidget* parent, const QStringList& paths = {}, const QString& open_session_file = {});

}  // namespace footfall::import_dialog
