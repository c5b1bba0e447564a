#pragma once

#include <QObject>
#include <QStringList>

#include "analyzer/desktop/drawing.hpp"

class QMenu;
class QWidget;

namespace footfall::desktop {

class ViewState;
class Workbench;

/// All that the window opens and writes: sessions, views and pictures, and the list of recent ones.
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

    /// Where the shipped samples are, or empty if they aren't there.
    static QString samples();
    /// Where new sessions of the level shown belong, or empty if nowhere in particular.
    [[nodiscard]] QString folder_for_sessions() const;

    /// The picture that the next three take. It may be null.
    void set_drawing(const SharedDrawing& drawing) { drawing_ = drawing; }
    void export_png(const QString& file);
    void ask_to_export();
    void copy_picture();

    void ask_to_write_view();

    /// Named views live in the study files.
    void save_view(const QString& name);
    void ask_to_save_view();
    void delete_view(const std::string& name);
    void list_views(QMenu& menu);

signals:
    void done(const QString& message);

private:
    void open_sessions(QStringList paths);
    void show_view(const study::View& view);
    [[nodiscard]] QString ask_for_name(const QString& title, const QString& ending, const QString& filter);
    /// Of the sessions on one level, or on any.
    [[nodiscard]] std::set<std::filesystem::path> folders(const std::optional<std::string>& level) const;

    QWidget* window_;
    ViewState* state_;
    Workbench* workbench_;
    SharedDrawing drawing_;
    QString folder_;
};

}  // namespace footfall::desktop
