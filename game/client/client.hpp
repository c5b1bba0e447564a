#pragma once

#include <chrono>
#include <deque>

#include "game/client/hud.hpp"
#include "game/client/input.hpp"
#include "game/client/renderer.hpp"

namespace footfall::client {

/// Shows a match from seat 0 and gives that seat's commands. It never changes the match.
class Client {
public:
    Client(const map::Blockout& blockout, const std::string& title);

    void begin(const sim::Match& match);

    /// Returns false when the player wants to quit.
    bool poll() { return input_.poll(); }

    /// How many steps the wall clock has made due since the last call.
    int steps_due();

    sim::Command take_command() { return input_.take_command(); }

    /// Call after every step.
    void observe(const sim::Match& match);

    void draw(const sim::Match& match, bool recording_fails);

private:
    struct Tracer {
        glm::vec3 from;
        glm::vec3 to;
        double fired_s;
    };

    /// When things last happened to this player, in the match's seconds.
    struct Moments {
        double fired_s = -1;
        double hit_someone_s = -1;
        double hurt_s = -1;
    };

    void observe(const sim::Match& match, const sim::Event& event);

    Window window_;
    Input input_;
    Renderer renderer_;
    Hud hud_;

    std::chrono::steady_clock::time_point last_frame_;
    double unstepped_s_ = 0;
    /// The last two steps, which a frame is drawn between.
    std::vector<sim::Player> before_;
    std::vector<sim::Player> latest_;
    std::deque<Tracer> tracers_;
    Moments moments_;
    std::string death_message_;
};

}  // namespace footfall::client
