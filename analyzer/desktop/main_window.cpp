#include "analyzer/desktop/main_window.hpp"

#include <QDockWidget>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

#include "analyzer/desktop/figure_view.hpp"
#include "analyzer/desktop/session_list.hpp"
#include "analyzer/desktop/view_bar.hpp"
#include "analyzer/figure/export.hpp"

namespace footfall::desktop {
namespace {

constexpr int most_problems_shown = 8;

std::filesystem::path to_path(const QString& text) { return session::path_from_utf8(text.toStdString()); }

void add_dock(QMainWindow& window, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &window);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
}

/// Empty if the user cancels. Unlike the static dialogs, it adds a missing ending before it asks about replacing.
QString ask_for_name(QWidget& parent, const QString& title, const QString& suggestion, const QString& filter) {
    QFileDialog dialog(&parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace

MainWindow::MainWindow()
    : sessions_(new SessionList),
      view_bar_(new ViewBar),
      figure_view_(new FigureView),
      weapon_chart_(new charts::BarChart(tr("No weapon use to show"))) {
    setWindowTitle(tr("Footfall"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(figure_view_);
    add_dock(*this, tr("Sessions"), sessions_);
    add_dock(*this, tr("Weapon use"), weapon_chart_);
    add_actions();
    auto* reading = new QLabel;
    reading->setTextFormat(Qt::PlainText);
    statusBar()->addPermanentWidget(reading);
    resize(QSize(1500, 880).boundedTo(screen()->availableSize()));

    connect(figure_view_, &FigureView::pointed_at, reading, &QLabel::setText);
    connect(sessions_, &SessionList::choice_changed, this, &MainWindow::request_drawing);
    connect(view_bar_, &ViewBar::changed, this, &MainWindow::request_drawing);
    connect(&workbench_, &Workbench::drawn, this, &MainWindow::show_drawing);
    connect(&workbench_, &Workbench::opened, this, [this](const study::Study& study, const QStringList& problems) {
        statusBar()->clearMessage();
        sessions_->set_study(study);
        if (!problems.empty()) warn(tr("Not everything could be opened."), problems);
    });
    connect(&workbench_, &Workbench::exported, this, [this](const QString& file, const QString& problem) {
        statusBar()->showMessage(problem.isEmpty() ? tr("Wrote %1").arg(file) : QString());
        if (!problem.isEmpty()) warn(tr("The picture wasn't exported."), {problem});
    });
    request_drawing();
}

void MainWindow::open(const QStringList& paths) {
    if (paths.empty()) return;
    folder_ = QFileInfo(paths.front()).absolutePath();
    std::vector<std::filesystem::path> files;
    for (const QString& path : paths) files.push_back(to_path(path));
    statusBar()->showMessage(tr("Opening…"));
    workbench_.open(files);
}

void MainWindow::export_png(const QString& file) { workbench_.export_png(drawing_, to_path(file)); }

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasUrls()); }

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) paths.append(url.toLocalFile());
    }
    open(paths);
}

void MainWindow::add_actions() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    QAction* open_files = menu.addAction(tr("&Open sessions…"), QKeySequence::Open, this, [this] {
        open(QFileDialog::getOpenFileNames(this, tr("Open sessions"), folder_, tr("Sessions (*.db);;All files (*)")));
    });
    QAction* open_folder = menu.addAction(tr("Open &folder…"), tr("Ctrl+Shift+O"), this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a folder of sessions"), folder_);
        if (!folder.isEmpty()) open({folder});
    });
    menu.addAction(tr("&Close all"), tr("Ctrl+W"), &workbench_, &Workbench::close_all);
    menu.addSeparator();
    figure_actions_ = {menu.addAction(tr("&Export PNG…"), tr("Ctrl+E"), this, &MainWindow::ask_to_export),
                       menu.addAction(tr("Save &view…"), this, &MainWindow::ask_to_save_view)};
    menu.addSeparator();
    menu.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QToolBar& files = *addToolBar(tr("Files"));
    files.addActions({open_files, open_folder, figure_actions_.front()});
    files.addSeparator();
    addToolBar(view_bar_);
    for (QToolBar* bar : {&files, static_cast<QToolBar*>(view_bar_)}) {
        bar->setMovable(false);
        bar->setStyleSheet("QToolBar { spacing: 4px; padding: 3px; }");
    }
}

void MainWindow::ask_to_export() {
    const QString file =
        ask_for_name(*this, tr("Export PNG"), QDir(folder_).filePath("heatmap.png"), tr("Pictures (*.png)"));
    if (!file.isEmpty() && drawing_.figure) export_png(file);
}

void MainWindow::ask_to_save_view() {
    const QString file =
        ask_for_name(*this, tr("Save view"), QDir(folder_).filePath("view.json"), tr("Views (*.json)"));
    try {
        if (!file.isEmpty()) figure::export_text(study::to_json(drawing_.view), to_path(file));
    } catch (const std::exception& error) {
        warn(tr("The view wasn't saved."), {QString::fromUtf8(error.what())});
    }
}

void MainWindow::request_drawing() {
    const std::vector<const study::Entry*> chosen = sessions_->chosen();
    const study::View view = view_bar_->view_of(chosen);
    const auto on_another_level = [&](const study::Entry* entry) {
        return entry->session->level != chosen.front()->session->level;
    };
    if (!sessions_->has_sessions()) {
        show_nothing(tr("Open a playtest"), tr("Drop session files or a folder here, or choose Open sessions."));
    } else if (chosen.empty()) {
        show_nothing(tr("Choose sessions"), tr("Click one in the list. Ctrl-click or Shift-click adds more."));
    } else if (std::ranges::any_of(chosen, on_another_level)) {
        show_nothing(tr("Choose one level"), tr("The selected sessions were played on different levels."));
    } else if (view_bar_->side_by_side() && !view.sides) {
        show_nothing(tr("Choose two to compare"),
                     tr("Click one session and Ctrl-click another, or select sessions of two builds."));
    } else {
        for (QAction* action : figure_actions_) action->setEnabled(false);
        workbench_.draw(view);
    }
}

void MainWindow::show_drawing(const Drawing& drawing) {
    view_bar_->offer_layers(drawing.event_kinds);
    if (!drawing.figure) return show_nothing(tr("This can't be drawn"), drawing.problem);
    drawing_ = drawing;
    figure_view_->show_figure(drawing.figure);
    weapon_chart_->set_bars(drawing.weapon_use);
    for (QAction* action : figure_actions_) action->setEnabled(true);
}

void MainWindow::show_nothing(const QString& heading, const QString& detail) {
    workbench_.cancel_drawing();
    drawing_ = {};
    figure_view_->show_message(heading, detail);
    weapon_chart_->set_bars({});
    for (QAction* action : figure_actions_) action->setEnabled(false);
}

void MainWindow::warn(const QString& heading, const QStringList& problems) {
    auto* box = new QMessageBox(QMessageBox::Warning, windowTitle(), {}, QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(heading + "\n\n" + problems.mid(0, most_problems_shown).join("\n\n"));
    if (problems.size() > most_problems_shown) box->setDetailedText(problems.join('\n'));
    box->open();
}

}  // namespace footfall::desktop
