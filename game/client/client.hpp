#pragma once

#include <array>
#include <chrono>

#include "game/client/hud.hpp"
#include "game/client/input.hpp"
#include "game/client/stagehand.hpp"
#include "game/client/step_clock.hpp"

namespace footfall::client {

/// Shows a match from seat 0 and gives that seat's commands. It never changes the match.
class Client {
public:
    Client(const std::string& title, ViewMode view) : window_(title), input_(window_), view_(view) {}

    /// Call for each match, before anything else.
    void begin(const sim::Match& match);

    /// Returns false when the player wants to quit.
    bool poll();

    /// How many steps the wall clock has made due since the last call.
    int steps_due();

    sim::Command take_command(const sim::Match& match);

    /// Call after every step.
    void observe(const sim::Match& match);

    /// Shows a line of text for a few seconds.
    void announce(std::string notice);

    void draw(const sim::Match& match, bool recording_fails);

private:
    using Clock = std::chrono::steady_clock;

    /// When things last happened to this player, in the match's seconds.
    struct Moments {
        double fired_s = -1;
        double hit_someone_s = -1;
        double hurt_s = -1;
    };

    void observe(const sim::Match& match, const sim::Event& event);
    void draw_first_person(const sim::Match& match, glm::ivec4 viewport);
    void draw_side(const sim::Match& match, glm::ivec4 viewport);
    [[nodiscard]] double now_s(const sim::Match& match) const;

    Window window_;
    Input input_;
    Renderer renderer_;
    Hud hud_;
    Controls controls_;
    ViewMode view_;

    Clock::time_point last_frame_;
    StepClock clock_;
    std::unique_ptr<Stagehand> stagehand_;
    std::array<glm::vec3, 2> side_focus_{};  ///< At the last two steps.
    float health_ = 0;
    Moments moments_;
    std::string headline_;
    std::string notice_;
    Clock::time_point notice_ends_;
};

}  // namespace footfall::client
