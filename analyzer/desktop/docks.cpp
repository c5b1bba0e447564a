#include "analyzer/desktop/docks.hpp"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace footfall::desktop {
namespace {

/// Qt only moves such a dock off the screen, so its panel would go on working as if it showed.
void hide_behind_other_tabs(QWidget& content, QDockWidget& dock) {
    QSizePolicy policy = content.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    content.setSizePolicy(policy);
    content.hide();
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &content, &QWidget::setVisible);
}

}  // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : QObject(&window), window_(&window), menu_(&menu) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, window_);
    dock->setObjectName(title);
    dock->setWidget(content);
    hide_behind_other_tabs(*content, *dock);
    if (area != Qt::BottomDockWidgetArea) content->setMinimumWidth(284);
    const auto first =
        std::ranges::find(docks_, area, [&](QDockWidget* other) { return window_->dockWidgetArea(other); });
    window_->addDockWidget(area, dock);
    if (first != docks_.end()) {
        window_->tabifyDockWidget(*first, dock);
        (*first)->raise();
    }
    docks_.append(dock);
    menu_->addAction(dock->toggleViewAction());
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::show_titles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &Docks::show_titles, Qt::QueuedConnection);
    connect(dock->toggleViewAction(), &QAction::toggled, this, &Docks::show_titles, Qt::QueuedConnection);
    return dock;
}

/// A tab already names its dock, and drags it. The timeline needs no name.
void Docks::show_titles() {
    for (QDockWidget* dock : docks_) {
        const bool named = std::ranges::any_of(window_->tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        const bool bare = !dock->isFloating() && (named || window_->dockWidgetArea(dock) == Qt::BottomDockWidgetArea);
        QWidget* before = dock->titleBarWidget();
        if (bare == (before != nullptr)) continue;
        dock->setTitleBarWidget(bare ? new QWidget : nullptr);
        delete before;
    }
}

void Docks::restore() {
    const QSettings settings;
    const QSize screen = window_->screen()->availableSize();
    window_->resize(QSize(1680, 1000).boundedTo(screen));
    window_->restoreGeometry(settings.value("window/geometry").toByteArray());
    at_first_ = window_->saveState();
    window_->restoreState(settings.value("window/docks").toByteArray());
    menu_->addSeparator();
    menu_->addAction(tr("Put all back"), this, [this] {
        window_->restoreState(at_first_);
        share_out_width();
    });
    show_titles();
}

void Docks::share_out_width() {
    for (QDockWidget* dock : docks_) {
        if (window_->dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
            window_->resizeDocks({dock}, {std::min(window_->width() / 6, 340)}, Qt::Horizontal);
    }
}

void Docks::save() const {
    QSettings settings;
    settings.setValue("window/geometry", window_->saveGeometry());
    settings.setValue("window/docks", before_put_away_.isEmpty() ? window_->saveState() : before_put_away_);
}

void Docks::put_away(bool away) {
    if (away != before_put_away_.isEmpty()) return;
    menu_->setEnabled(!away);
    if (!away) {
        const QByteArray layout = std::exchange(before_put_away_, {});
        window_->restoreState(layout);
        if (layout == at_first_) share_out_width();
        return show_titles();
    }
    before_put_away_ = window_->saveState();
    for (QDockWidget* dock : docks_) dock->hide();
}

}  // namespace footfall::desktop
