#pragma once

#include "game/client/display.hpp"
#include "game/client/input/seats.hpp"
#include "game/client/seat_view.hpp"
#include "game/client/sound/speaker.hpp"
#include "game/client/step_clock.hpp"

namespace footfall::client {

/// Shows one match to the people in its first seats, and gives their commands. It never changes the match.
class Client {
public:
    /// All must outlive this. `seats` has one for each person.
    Client(const sim::Match& match, Display& display, Speaker& speaker, Seats& seats, const Settings& settings,
           ViewMode view);

    /// How many steps the last frame has made due. Call it once a frame, but not while the match is paused.
    int steps_due();

    std::vector<sim::Command> take_commands();

    /// Call after every step.
    void observe(std::span<const std::string> names);

    void announce(sim::Seat seat, std::string notice) { views_[seat].announce(std::move(notice), match_.time_s()); }
    void announce(const std::string& notice);

    /// Behind a menu there is no HUD.
    void draw(const RoundInfo& round, bool with_hud);

private:
    /// The name of the button that does something, on what the seat is holding.
    [[nodiscard]] std::string button_for(sim::Seat seat, Action action) const;
    [[nodiscard]] SeatView::Frame frame_for(sim::Seat seat) const;
    void draw_huds(const RoundInfo& round, std::span<const glm::ivec4> viewports) const;

    const sim::Match& match_;
    Display& display_;
    Speaker& speaker_;
    Seats& seats_;
    const Settings& settings_;
    Stagehand stagehand_;
    Soundscape soundscape_;
    StepClock clock_;
    std::vector<SeatView> views_;
    Cast cast_;
};

}  // namespace footfall::client
