#include "analyzer/desktop/commands.hpp"

#include <QActionGroup>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/files.hpp"
#include "analyzer/desktop/icons.hpp"
#include "analyzer/desktop/map_view.hpp"
#include "analyzer/desktop/play_dialog.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/timeline.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"

namespace footfall::desktop {
namespace {

using study::View;

constexpr double zoom_per_key = 1.5;

QAction* with_icon(QAction* action, Icon icon) {
    action->setIcon(icon_of(icon));
    action->setIconVisibleInMenu(false);
    return action;
}

QToolBar* add_bar(QMainWindow& window, const QString& name) {
    QToolBar* bar = window.addToolBar(name);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

}  // namespace

Commands::Commands(const Parts& parts) : QObject(parts.window), parts_(parts) {
    left_bar_ = add_bar(*parts.window, "files");
    parts.view_bar->setObjectName("view");
    parts.view_bar->setMovable(false);
    parts.window->addToolBar(parts.view_bar);
    right_bar_ = add_bar(*parts.window, "playtest");
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    right_bar_->addWidget(spacer);
    add_file_menu();
    add_edit_menu();
    add_view_menu();
    add_playtest_menu();
    right_bar_->addSeparator();
    right_bar_->addActions(of_picture_.mid(0, 2));
    offer_picture(false);
}

void Commands::offer_picture(bool offered) {
    for (QAction* action : of_picture_) action->setEnabled(offered);
}

QAction* Commands::add(QMenu& menu, const QString& text, const QKeySequence& keys, const QString& tip,
                       const std::function<void()>& work) {
    QAction* action = menu.addAction(text, keys, this, work);
    action->setObjectName(QString(text).remove('&').remove(u'…'));
    action->setIconText(action->objectName());
    if (!tip.isEmpty())
        action->setToolTip(keys.isEmpty() ? tip : tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
    return action;
}

void Commands::add_file_menu() {
    Files* files = parts_.files;
    QMenu& menu = *parts_.window->menuBar()->addMenu(tr("&File"));
    QAction* sessions =
        add(menu, tr("&Open sessions…"), QKeySequence::Open, {}, [files] { files->ask_for_sessions(); });
    QAction* folder = add(menu, tr("Open &folder…"), tr("Ctrl+Shift+O"),
                          tr("Open a folder of sessions, and watch it for more"), [files] { files->ask_for_folder(); });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [files, recent] { files->list_recent(*recent); });
    QAction* samples = add(menu, tr("Open the &samples"), {}, {}, [files] { files->open({Files::samples()}); });
    samples->setEnabled(!Files::samples().isEmpty());
    QAction* own = add(menu, tr("Open &my playtests"), {}, tr("Open the folder where the game records"),
                       [files] { files->open({Files::own_sessions()}); });
    QAction* logs = add(menu, tr("&Import logs…"), tr("Ctrl+I"), {}, [files] { files->import_logs({}); });
    add(menu, tr("&Close all"), tr("Ctrl+W"), {}, [this] { parts_.workbench->close_all(); });
    menu.addSeparator();
    Exports* exports = parts_.exports;
    of_picture_ << with_icon(add(menu, tr("&Export picture…"), tr("Ctrl+E"), tr("Write the picture as PNG, SVG or PDF"),
                                 [exports] { exports->ask_to_export_picture(); }),
                             Icon::save)
                << with_icon(add(menu, tr("Write a re&port…"), tr("Ctrl+R"),
                                 tr("Write a design review, as PDF or HTML"), [exports] { exports->ask_for_report(); }),
                             Icon::report)
                << add(menu, tr("Export &view…"), {}, {}, [exports] { exports->ask_to_write_view(); });
    of_picture_[0]->setIconText(tr("Export"));
    of_picture_[1]->setIconText(tr("Report"));
    menu.addSeparator();
    add(menu, tr("&Quit"), tr("Ctrl+Q"), {}, [this] { parts_.window->close(); });
    ways_in_ = {samples, folder, sessions, logs};
    if (QFileInfo::exists(Files::own_sessions())) ways_in_.insert(1, own);
    left_bar_->addAction(with_icon(folder, Icon::open));
    left_bar_->addSeparator();
}

void Commands::add_edit_menu() {
    QMenu& menu = *parts_.window->menuBar()->addMenu(tr("&Edit"));
    QAction* undo = with_icon(parts_.state->history().createUndoAction(this, tr("&Undo")), Icon::undo);
    QAction* redo = with_icon(parts_.state->history().createRedoAction(this, tr("&Redo")), Icon::redo);
    undo->setShortcut(QKeySequence::Undo);
    undo->setIconText(tr("Undo"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    // Their texts may name a key from a file, which a tooltip would read as markup.
    undo->setToolTip(tr("Undo the last change of view (Ctrl+Z)"));
    redo->setToolTip(tr("Redo (Ctrl+Shift+Z)"));
    menu.addActions({undo, redo});
    menu.addSeparator();
    of_picture_ << add(menu, tr("&Copy picture"), QKeySequence::Copy, {},
                       [this] { parts_.exports->copy_picture(parts_.state->view()); });
    ways_back_ = {undo, add(menu, tr("Clear &filters"), tr("Ctrl+Backspace"), {},
                            [this] { parts_.state->change(tr("clearing the filters"), clear_filters); })};
    parts_.map_bar->addActions({undo, redo});
    parts_.map_bar->addSeparator();
}

void Commands::add_tools(QMenu& menu) {
    auto* tools = new QActionGroup(this);
    const auto add_tool = [&](MapView::Tool tool, Icon icon, const QString& text, Qt::Key key, const QString& tip) {
        QAction* action =
            tools->addAction(with_icon(add(menu, text, key, tip, [this, tool] { parts_.map->set_tool(tool); }), icon));
        action->setCheckable(true);
        action->setChecked(tool == MapView::Tool::pan);
    };
    add_tool(MapView::Tool::pan, Icon::pan, tr("&Pan"), Qt::Key_H, tr("Drag to pan, and turn the wheel to zoom"));
    add_tool(MapView::Tool::rectangle, Icon::rectangle, tr("Mark a &rectangle"), Qt::Key_R,
             tr("Mark a rectangle, as Shift-drag does"));
    add_tool(MapView::Tool::lasso, Icon::lasso, tr("Mark with a &lasso"), Qt::Key_L,
             tr("Mark any shape, as Ctrl-drag does"));
    const QList<QAction*> first_tools = tools->actions();
    add_tool(MapView::Tool::sight, Icon::eye, tr("Si&ghtlines"), Qt::Key_S,
             tr("Click a spot to see the ground in sight of it"));
    add_tool(MapView::Tool::pin, Icon::pin, tr("Add a pi&n"), Qt::Key_P, tr("Click to add a pin"));
    add_tool(MapView::Tool::arrow, Icon::arrow, tr("Add an arro&w"), Qt::Key_A, tr("Drag to add an arrow"));
    add_tool(MapView::Tool::caption, Icon::caption, tr("Add a &caption"), Qt::Key_T, tr("Click to add a caption"));
    add_tool(MapView::Tool::erase, Icon::erase, tr("&Erase"), Qt::Key_E,
             tr("Click a pin, an arrow, a caption or the eye to take it away"));
    menu.addSeparator();
    add(menu, tr("Zoom &in"), {}, {}, [this] {
        parts_.map->zoom(zoom_per_key);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(menu, tr("Zoom &out"), Qt::Key_Minus, {}, [this] { parts_.map->zoom(1 / zoom_per_key); });
    QAction* fit = add(menu, tr("&Fit the level"), Qt::Key_F, tr("Fit the whole level"), [this] { parts_.map->fit(); });
    parts_.map_bar->addActions(first_tools + QList{with_icon(fit, Icon::fit)});
    parts_.map_bar->addSeparator();
    parts_.map_bar->addActions(tools->actions().mid(first_tools.size()));
    parts_.map_bar->addSeparator();
}

void Commands::add_view_menu() {
    ViewState* state = parts_.state;
    QMenu& menu = *parts_.window->menuBar()->addMenu(tr("V&iew"));
    add_tools(menu);
    menu.addSeparator();
    add(menu, tr("Floor &up"), Qt::Key_PageUp, {}, [this] { step_floor(1); });
    add(menu, tr("Floor &down"), Qt::Key_PageDown, {}, [this] { step_floor(-1); });
    add(menu, tr("&All floors"), Qt::Key_0, {}, [this] { step_floor(0); });
    QAction* sides = add(menu, tr("Side &by side"), tr("Ctrl+B"), {}, [this, state] {
        state->change(tr("side by side"), [&](View& view) {
            if (std::exchange(view.sides, {}) || put_side_by_side(view, state->facets())) return;
            parts_.window->statusBar()->showMessage(
                tr("There is only one build. Select two sessions to put them side by side."));
        });
        emit state->changed();
    });
    menu.addSeparator();
    of_picture_ << add(menu, tr("&Save view…"), tr("Ctrl+S"), {}, [this] {
        const SharedDrawing& drawing = parts_.map->drawing();
        parts_.files->ask_to_save_view(drawing ? to_qt(drawing->figure->scene().title) : QString());
    });
    QMenu* saved = menu.addMenu(tr("Saved &views"));
    saved->setObjectName("saved views");
    connect(saved, &QMenu::aboutToShow, this, [this, saved] { parts_.files->list_views(*saved); });
    menu.addSeparator();
    QAction* dark = add(menu, tr("Dar&k theme"), tr("Ctrl+D"), {}, [state] {
        state->change(tr("theme"), [](View& view) {
            view.theme = view.theme == study::Theme::dark ? study::Theme::light : study::Theme::dark;
        });
    });
    panels_ = menu.addMenu(tr("Pa&nels"));
    sides->setCheckable(true);
    dark->setCheckable(true);
    connect(state, &ViewState::changed, this, [state, sides, dark] {
        sides->setChecked(state->view().sides.has_value());
        dark->setChecked(state->view().theme == study::Theme::dark);
    });

    auto* views = new QToolButton;
    views->setText(tr("Saved views"));
    views->setPopupMode(QToolButton::InstantPopup);
    views->setMenu(new QMenu(views));

    connect(views->menu(), &QMenu::aboutToShow, this, [this, list = views->menu(), save = of_picture_.back()] {
        parts_.files->list_views(*list);
        list->addSeparator();
        list->addAction(save);
    });
    parts_.view_bar->addSeparator();
    parts_.view_bar->addWidget(views);
}

void Commands::add_playtest_menu() {
    QMenu& menu = *parts_.window->menuBar()->addMenu(tr("&Playtest"));
    QAction* play =
        add(menu, tr("&Play…"), Qt::Key_F5, tr("Start the game on a level"), [this] { ask_to_play(false); });
    QAction* bots =
        add(menu, tr("Run &bot playtest…"), Qt::Key_F6, tr("Let bots play a level"), [this] { ask_to_play(true); });
    right_bar_->addActions({with_icon(play, Icon::play), with_icon(bots, Icon::bots)});
    ways_in_ << bots;
    parts_.window->menuBar()->addMenu(tr("&Timeline"))->addActions(parts_.timeline->commands());
}

/// By 0 shows them all. From all, up is the top floor, and down is the bottom one.
void Commands::step_floor(int by) const {
    const SharedDrawing& drawing = parts_.map->drawing();
    const int floors = drawing ? drawing->figure->scene().sides.back().stack.plan->floors() : 1;
    parts_.state->change(tr("floor"), [&](View& view) {
        const int from_all = by > 0 ? floors : 1;
        view.floor = view.floor > 0 ? std::clamp(view.floor + by, 1, floors) : from_all;
        if (by == 0 || floors == 1) view.floor = study::each_floor;
        view.heights.reset();
    });
}

void Commands::ask_to_play(bool with_bots) {
    auto* dialog = new PlayDialog(with_bots, to_qt(level_of(parts_.state->view())), parts_.files->folder_for_sessions(),
                                  parts_.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        parts_.workbench->watch(to_path(dialog->playtest().folder));
        parts_.game->play(dialog->playtest());
    });
    dialog->open();
}

}  // namespace footfall::desktop
