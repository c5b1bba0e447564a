#pragma once

#include <QMainWindow>

#include "analyzer/desktop/workbench.hpp"

namespace footfall::desktop {

class FigureView;
class SessionList;
class ViewBar;

/// Wires the panels to the workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Adds session files and folders.
    void open(const QStringList& paths);

    /// Writes what is shown. There must be a figure.
    void export_png(const QString& file);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_actions();
    void ask_to_export();
    void ask_to_save_view();
    void request_drawing();
    void show_drawing(const Drawing& drawing);
    void show_nothing(const QString& heading, const QString& detail);
    void warn(const QString& heading, const QStringList& problems);

    Workbench workbench_;
    Drawing drawing_;
    SessionList* sessions_;
    ViewBar* view_bar_;
    FigureView* figure_view_;
    charts::BarChart* weapon_chart_;
    QList<QAction*> figure_actions_;
    QString folder_;
};

}  // namespace footfall::desktop
