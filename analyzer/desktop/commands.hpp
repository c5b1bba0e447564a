#pragma once

#include <QKeySequence>
#include <QList>
#include <QObject>
#include <functional>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace footfall::desktop {

class Exports;
class Files;
class GameRunner;
class MapView;
class Timeline;
class ViewState;
class Workbench;

/// The menus, the toolbars' buttons and their shortcuts. Each action is named after its text, less any `&` or `…`.
class Commands : public QObject {
    Q_OBJECT

public:
    /// What the commands act on.
    struct Parts {
        QMainWindow* window;
        ViewState* state;
        Workbench* workbench;
        Files* files;
        Exports* exports;
        GameRunner* game;
        MapView* map;
        Timeline* timeline;
        QToolBar* view_bar;
        QToolBar* map_bar;
    };

    explicit Commands(const Parts& parts);

    /// For an empty window, and for a view that can't be drawn.
    [[nodiscard]] QList<QAction*> ways_in() const { return ways_in_; }
    [[nodiscard]] QList<QAction*> ways_back() const { return ways_back_; }

    /// Where the docks' own actions go.
    [[nodiscard]] QMenu& panels_menu() const { return *panels_; }

    void offer_picture(bool offered);

private:
    QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys, const QString& tip,
                 const std::function<void()>& work);

    void add_file_menu();
    void add_edit_menu();
    void add_view_menu();
    void add_tools(QMenu& menu);
    void add_playtest_menu();
    void step_floor(int by) const;
    void ask_to_play(bool with_bots);

    Parts parts_;
    QToolBar* left_bar_ = nullptr;
    QToolBar* right_bar_ = nullptr;
    QMenu* panels_ = nullptr;
    QList<QAction*> ways_in_;
    QList<QAction*> ways_back_;
    QList<QAction*> of_picture_;
};

}  // namespace footfall::desktop
