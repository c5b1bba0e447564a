#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "analyzer/desktop/drawing.hpp"
#include "analyzer/figure/replay_painter.hpp"

class QLabel;

namespace footfall::desktop {

class Picker;
class TimeTrack;
class ViewState;

/// Plays and scrubs all the sessions shown, together from their starts.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(ViewState& state, QWidget* parent = nullptr);

    /// Null for none.
    void show_inspection(const SharedInspection& inspection);

    /// Empty while the map shows no one.
    [[nodiscard]] const std::optional<figure::Instant>& instant() const { return instant_; }
    [[nodiscard]] bool playing() const { return timer_.isActive(); }

    /// Plays one session for the seconds that lead up to the moment.
    void play_up_to(const Moment& moment);
    /// Each in turn. None stops the play.
    void play_each(const std::vector<Moment>& moments);
    /// The same as the first, for the death nearest a place on a panel, if one is within reach.
    void play_death_near(std::size_t panel, const study::Spot& spot, double within_m);
    /// Asks to watch from the start of those seconds.
    void watch_up_to(Moment moment);

    /// For a menu.
    [[nodiscard]] QList<QAction*> commands() const { return {play_, stop_, back_, on_, watch_}; }

signals:
    void instant_changed(const std::optional<footfall::figure::Instant>& instant);
    void watch_asked(const footfall::desktop::Moment& moment);

private:
    void add_actions();
    void set_playing(bool playing);
    void advance();
    void go_to(double time_s);
    void stop();
    void watch();
    [[nodiscard]] double time_s() const { return instant_ ? instant_->time_s : 0; }

    ViewState* state_;
    SharedInspection inspection_;
    double length_s_ = 0;
    double speed_ = 1;
    std::optional<figure::Instant> instant_;
    std::optional<Moment> focus_;
    std::vector<Moment> moments_;  ///< If there are several, the focus is the one before `next_moment_`.
    std::size_t next_moment_ = 0;
    QTimer timer_;
    QElapsedTimer since_frame_;
    TimeTrack* track_;
    QLabel* clock_;
    QAction* play_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* back_ = nullptr;
    QAction* on_ = nullptr;
    QAction* trails_ = nullptr;
    QAction* cones_ = nullptr;
    QAction* watch_ = nullptr;
};

}  // namespace footfall::desktop
