#include "analyzer/desktop/main_window.hpp"

#include <QDockWidget>
#include <QDragEnterEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

#include "analyzer/desktop/chart_panel.hpp"
#include "analyzer/desktop/commands.hpp"
#include "analyzer/desktop/compare_panel.hpp"
#include "analyzer/desktop/docks.hpp"
#include "analyzer/desktop/event_panel.hpp"
#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/files.hpp"
#include "analyzer/desktop/filter_panel.hpp"
#include "analyzer/desktop/findings_panel.hpp"
#include "analyzer/desktop/game_runner.hpp"
#include "analyzer/desktop/map_bar.hpp"
#include "analyzer/desktop/map_view.hpp"
#include "analyzer/desktop/notice.hpp"
#include "analyzer/desktop/numbers_panel.hpp"
#include "analyzer/desktop/roster_list.hpp"
#include "analyzer/desktop/status_bar.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/timeline.hpp"
#include "analyzer/desktop/view_bar.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_panel.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

constexpr int most_problems_shown = 8;

/// It dresses the application too, which must come before any widget is made.
ViewState* first_state(QObject& parent) {
    auto* state = new ViewState(&parent);
    state->reset({.theme = QSettings().value("dark").toBool() ? study::Theme::dark : study::Theme::light});
    apply_theme(state->view().theme);
    return state;
}

}  // namespace

MainWindow::MainWindow()
    : state_(first_state(*this)),
      workbench_(new Workbench(this)),
      files_(new Files(*this, *state_, *workbench_)),
      exports_(new Exports(*this, *state_, *workbench_)),
      game_(new GameRunner(this)),
      view_bar_(new ViewBar(*state_)),
      map_bar_(new MapBar(*state_)),
      map_(new MapView(*state_)),
      notice_(new Notice),
      pages_(new QStackedWidget),
      view_panel_(new ViewPanel(*state_)),
      charts_(new ChartPanel(*state_, *exports_)),
      events_(new EventPanel(*exports_)),
      compare_(new ComparePanel(*state_)),
      numbers_(new NumbersPanel(*exports_)),
      findings_(new FindingsPanel(*state_, *workbench_, *exports_)),
      timeline_(new Timeline(*state_)),
      status_(new StatusBar),
      commands_(
          new Commands({this, state_, workbench_, files_, exports_, game_, map_, timeline_, view_bar_, map_bar_})),
      docks_(new Docks(*this, commands_->panels_menu())) {
    setWindowTitle(tr("Footfall"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(status_);
    pages_->addWidget(notice_);
    pages_->addWidget(map_);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(map_bar_);
    layout->addWidget(pages_, 1);
    add_docks();
    wire();
    emit state_->changed();
    take_study(false);
}

void MainWindow::open(const QStringList& paths) { files_->open(paths); }

void MainWindow::add_docks() {
    auto* rosters = new QSplitter(Qt::Vertical);
    rosters->setHandleWidth(1);
    for (const auto of : {RosterModel::Of::sessions, RosterModel::Of::testers})
        rosters->addWidget(new RosterList(of, *state_, *workbench_));
    docks_->add(tr("View"), view_panel_, Qt::LeftDockWidgetArea);
    docks_->add(tr("Filters"), new FilterPanel(*state_), Qt::LeftDockWidgetArea);
    docks_->add(tr("Sessions"), rosters, Qt::LeftDockWidgetArea);
    docks_->add(tr("Findings"), findings_, Qt::LeftDockWidgetArea);
    docks_->add(tr("Charts"), charts_, Qt::RightDockWidgetArea);
    events_dock_ = docks_->add(tr("Events"), events_, Qt::RightDockWidgetArea);
    docks_->add(tr("Compare"), compare_, Qt::RightDockWidgetArea);
    docks_->add(tr("A/B"), numbers_, Qt::RightDockWidgetArea);
    docks_->add(tr("Timeline"), timeline_, Qt::BottomDockWidgetArea);
    docks_->restore();
}

void MainWindow::wire() {
    connect(state_, &ViewState::changed, this, [this] { apply_theme(state_->view().theme); });
    connect(state_, &ViewState::needs_drawing, this, &MainWindow::request_drawing);
    connect(workbench_, &Workbench::study_changed, this, &MainWindow::take_study);
    connect(workbench_, &Workbench::drawn, this, &MainWindow::show_drawing);
    connect(workbench_, &Workbench::inspected, this, &MainWindow::show_inspection);
    connect(workbench_, &Workbench::failed, this, &MainWindow::warn);
    connect(workbench_, &Workbench::progressed, status_, &StatusBar::show_opening);
    connect(status_, &StatusBar::cancel_asked, workbench_, &Workbench::cancel_opening);
    connect(files_, &Files::visited, exports_, &Exports::set_folder);
    connect(exports_, &Exports::done, this, [this](const QString& message) { status_->showMessage(message, 8000); });

    connect(map_, &MapView::pointed_at, status_, &StatusBar::show_readout);
    connect(map_, &MapView::double_clicked, timeline_, &Timeline::play_death_near);
    connect(timeline_, &Timeline::instant_changed, map_, &MapView::show_instant);
    connect(findings_, &FindingsPanel::play_asked, this, [this](const std::vector<Moment>& moments) {
        // They may be of a build that isn't drawn yet.
        workbench_->when_done([this, moments] { timeline_->play_each(moments); });
    });
    connect(events_, &EventPanel::activated, timeline_, &Timeline::play_up_to);
    connect(events_, &EventPanel::watch_asked, timeline_, &Timeline::watch_up_to);

    connect(timeline_, &Timeline::watch_asked, game_, &GameRunner::watch);
    connect(game_, &GameRunner::started, this, [this] { following_ = true; });
    connect(game_, &GameRunner::progressed, status_, &StatusBar::show_game);
    connect(game_, &GameRunner::failed, this, &MainWindow::warn);
    connect(status_, &StatusBar::stop_asked, game_, &GameRunner::stop_recording);
}

/// Sessions that the user has just opened or started are shown. Those that appear by themselves don't take over.
void MainWindow::take_study(bool by_itself) {
    const study::Study& study = *workbench_->study();
    const study::Values known = std::exchange(known_sessions_, {});
    std::vector<const study::Entry*> fresh;
    for (const study::Entry& entry : study.entries()) {
        known_sessions_.insert(entry.session->uuid);
        if (!known.contains(entry.session->uuid)) fresh.push_back(&entry);
    }
    view_bar_->show_study(study);
    docks_->put_away(study.entries().empty());
    map_bar_->setVisible(!study.entries().empty());
    if (by_itself) status_->show_live();
    if (study.entries().empty()) {
        state_->reset({.theme = state_->view().theme});
    } else if (known.empty()) {
        study::View view = state_->view();
        choose_level(view, level_to_open_on(fresh));
        state_->reset(view);
        map_->setFocus();
    } else if (!fresh.empty() && (!by_itself || following_)) {
        state_->change(tr("level"), [&](study::View& view) { choose_level(view, level_to_open_on(fresh)); });
    }
    following_ = following_ && fresh.empty();
    request_drawing();
}

void MainWindow::request_drawing() {
    if (!workbench_->study()->entries().empty()) {
        status_->show_drawing(true);
        return workbench_->draw(state_->view());
    }
    workbench_->cancel_drawing();
    show_drawing({});
    notice_->say(tr("See where your players went"),
                 tr("Drop session files, a folder of them or another game's logs here. A folder is watched, so "
                    "sessions show as they are played."),
                 commands_->ways_in());
}

void MainWindow::show_drawing(const SharedDrawing& drawing) {
    const SharedDrawing shown = drawing && drawing->figure ? drawing : nullptr;
    status_->show_drawing(false);
    state_->set_facets(drawing ? drawing->facets : study::Facets());
    map_->show_drawing(shown);
    exports_->set_drawing(shown);
    findings_->set_drawing(shown);
    compare_->show_drawing(shown);
    commands_->offer_picture(shown != nullptr);
    const bool had_focus =
        pages_->currentWidget() == notice_ && (focusWidget() == nullptr || notice_->isAncestorOf(focusWidget()));
    pages_->setCurrentWidget(shown ? static_cast<QWidget*>(map_) : notice_);
    if (shown && had_focus) map_->setFocus();
    if (shown || !drawing) view_panel_->show_drawing(shown);
    if (shown) return;
    show_inspection({});
    if (drawing)
        notice_->say(tr("This can't be drawn"), drawing->problem.left(1).toUpper() + drawing->problem.mid(1),
                     commands_->ways_back());
}

void MainWindow::show_inspection(const SharedInspection& inspection) {
    charts_->show_inspection(inspection);
    numbers_->show_inspection(inspection);
    events_->show_inspection(inspection);
    timeline_->show_inspection(inspection);
    study::Filter where = state_->view().where;
    // A new region's numbers are what was asked for.
    if (std::exchange(region_, where[study::key::region]) == where[study::key::region] || region_.empty()) return;
    events_dock_->show();
    events_dock_->raise();
}

void MainWindow::warn(const QString& heading, const QStringList& problems) {
    auto* box = new QMessageBox(QMessageBox::Warning, windowTitle(), {}, QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(heading + "\n\n" + problems.mid(0, most_problems_shown).join("\n\n"));
    if (problems.size() > most_problems_shown) box->setDetailedText(problems.join('\n'));
    box->open();
}

/// A box to tick keeps its space bar, and a list its paging keys.
bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || focusWidget() == nullptr) return QMainWindow::event(event);
    const int key = static_cast<const QKeyEvent*>(event)->key();
    const bool ticks = focusWidget()->inherits("QAbstractButton") || focusWidget()->inherits("QTreeView");
    const bool pages = focusWidget()->inherits("QAbstractItemView");
    if ((key == Qt::Key_Space && ticks) || ((key == Qt::Key_PageUp || key == Qt::Key_PageDown) && pages))
        event->accept();
    return event->isAccepted();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasUrls()); }

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) paths.append(url.toLocalFile());
    }
    open(paths);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (game_->recording() &&
        QMessageBox::question(this, windowTitle(),
                              tr("A playtest is still running. Stop it and quit? What was played so far is kept.")) !=
            QMessageBox::Yes)
        return event->ignore();
    docks_->save();
    QSettings().setValue("dark", state_->view().theme == study::Theme::dark);
}

}  // namespace footfall::desktop
