#pragma once

#include <QMainWindow>

#include "analyzer/desktop/drawing.hpp"

class QDockWidget;
class QStackedWidget;

namespace footfall::desktop {

class ChartPanel;
class Commands;
class ComparePanel;
class Docks;
class NumbersPanel;
class EventPanel;
class Exports;
class Files;
class FindingsPanel;
class GameRunner;
class MapBar;
class MapView;
class Notice;
class StatusBar;
class Timeline;
class ViewBar;
class ViewPanel;
class ViewState;
class Workbench;

/// Wires the panels together: a change of view or study goes to the workbench, and its results go to the panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// As a drop of these files and folders would.
    void open(const QStringList& paths);

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void add_docks();
    void wire();
    void take_study(bool by_itself);
    void request_drawing();
    void show_drawing(const SharedDrawing& drawing);
    void show_inspection(const SharedInspection& inspection);
    void warn(const QString& heading, const QStringList& problems);

    ViewState* state_;
    Workbench* workbench_;
    Files* files_;
    Exports* exports_;
    GameRunner* game_;
    ViewBar* view_bar_;
    MapBar* map_bar_;
    MapView* map_;
    Notice* notice_;
    QStackedWidget* pages_;
    ViewPanel* view_panel_;
    ChartPanel* charts_;
    EventPanel* events_;
    ComparePanel* compare_;
    NumbersPanel* numbers_;
    FindingsPanel* findings_;
    Timeline* timeline_;
    StatusBar* status_;
    Commands* commands_;
    Docks* docks_;
    QDockWidget* events_dock_ = nullptr;
    study::Values known_sessions_;
    study::Values region_;
    bool following_ = false;  ///< Whether the next session to appear is one that the user has just started.
};

}  // namespace footfall::desktop
