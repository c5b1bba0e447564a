#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace footfall::desktop {

/// What is under the cursor, and what is going on: opening, drawing, playing.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    void show_readout(const QString& text);
    /// From 0, until 1 hides it.
    void show_opening(double share);
    /// It says so only if that lasts.
    void show_drawing(bool busy);
    /// Empty when no game is running.
    void show_game(const QString& text);
    /// Says for a moment that a watched session grew.
    void show_live();

signals:
    void cancel_asked();
    void stop_asked();

private:
    QLabel* readout_;
    QLabel* busy_;
    QLabel* live_;
    QLabel* game_;
    QToolButton* stop_;
    QLabel* opening_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer busy_timer_;
    QTimer live_timer_;
};

}  // namespace footfall::desktop
