#include "analyzer/desktop/status_bar.hpp"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "analyzer/desktop/theme.hpp"

namespace footfall::desktop {

StatusBar::StatusBar(QWidget* parent)
    : QStatusBar(parent),
      readout_(make_label({})),
      busy_(make_label(tr("Working…"), Voice::quiet)),
      live_(make_label(tr("● Live"), Voice::heading)),
      game_(make_label({})),
      stop_(new QToolButton),
      opening_(make_label(tr("Opening"))),
      progress_(new QProgressBar),
      cancel_(new QToolButton) {
    setSizeGripEnabled(false);
    setMinimumHeight(30);
    setContentsMargins(8, 0, 8, 0);
    readout_->setObjectName("readout");
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(readout_, 1);
    live_->setForegroundRole(QPalette::Link);
    live_->setToolTip(tr("A session is being recorded, and the picture follows it"));
    stop_->setText(tr("Stop"));
    cancel_->setText(tr("Cancel"));
    cancel_->setObjectName("cancel opening");
    progress_->setTextVisible(false);
    progress_->setFixedWidth(180);
    for (QWidget* widget : std::initializer_list<QWidget*>{busy_, live_, game_, stop_, opening_, progress_, cancel_}) {
        addPermanentWidget(widget);
        widget->hide();
    }
    connect(stop_, &QToolButton::clicked, this, &StatusBar::stop_asked);
    connect(cancel_, &QToolButton::clicked, this, &StatusBar::cancel_asked);
    busy_timer_.setSingleShot(true);
    live_timer_.setSingleShot(true);
    connect(&busy_timer_, &QTimer::timeout, busy_, &QWidget::show);
    connect(&live_timer_, &QTimer::timeout, live_, &QWidget::hide);
}

void StatusBar::show_readout(const QString& text) {
    if (!text.isEmpty()) clearMessage();
    readout_->setText(text);
}

void StatusBar::show_opening(double share) {
    progress_->setValue(qRound(100 * share));
    for (QWidget* widget : std::initializer_list<QWidget*>{opening_, progress_, cancel_}) widget->setVisible(share < 1);
}

void StatusBar::show_drawing(bool busy) {
    if (busy && !busy_timer_.isActive()) busy_timer_.start(400);
    if (busy) return;
    busy_timer_.stop();
    busy_->hide();
}

void StatusBar::show_game(const QString& text) {
    game_->setText(text);
    game_->setVisible(!text.isEmpty());
    stop_->setVisible(!text.isEmpty());
}

void StatusBar::show_live() {
    live_->show();
    live_timer_.start(2500);
}

}  // namespace footfall::desktop
