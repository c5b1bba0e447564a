#pragma once

#include <QObject>
#include <QStringList>

#include "analyzer/desktop/drawing.hpp"

class QMenu;
class QWidget;

namespace footfall::desktop {

class ViewState;
class Workbench;

/// All that the window opens: sessions, logs and views, and the list of recent ones.
class Files : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    Files(QWidget& window, ViewState& state, Workbench& workbench);

    /// Session files and folders are added to the study, a view's file is shown, and logs and levels are imported.
    void open(const QStringList& paths);
    /// With no paths, it asks for some.
    void import_logs(const QStringList& paths);
    void ask_for_sessions();
    void ask_for_folder();
    void list_recent(QMenu& menu);

    /// A folder that comes with the program, or empty if it isn't there.
    static QString shipped(const QString& name);
    static QString samples() { return shipped("sample_sessions"); }
    /// Where the game records unless it is told otherwise.
    static QString own_sessions();
    /// Where new sessions of the level shown belong, or empty if nowhere in particular.
    [[nodiscard]] QString folder_for_sessions() const;

    /// Named views live in the study files.
    void save_view(const QString& name);
    void ask_to_save_view(const QString& suggestion);
    void delete_view(const std::string& name);
    void list_views(QMenu& menu);

signals:
    /// The folder of whatever was last opened.
    void visited(const QString& folder);

private:
    void open_sessions(QStringList paths);
    void show_view(const study::View& view);
    /// Of the sessions on one level, or on any.
    [[nodiscard]] std::set<std::filesystem::path> folders(const std::optional<std::string>& level) const;

    QWidget* window_;
    ViewState* state_;
    Workbench* workbench_;
    QString folder_;
};

}  // namespace footfall::desktop
