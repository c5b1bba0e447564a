#pragma once

#include "game/client/window.hpp"
#include "game/sim/command.hpp"

namespace footfall::client {

/// Turns the keyboard and the mouse into commands. A press shorter than a frame still reaches one.
class Input {
public:
    explicit Input(const Window& window);

    /// Takes in the window's events. Returns false when the player wants to quit.
    bool poll();

    /// Mouse motion that no command has carried yet. The camera adds it, so that looking never lags a step.
    [[nodiscard]] sim::Aim pending_turn() const { return turn_; }

    sim::Command take_command();

private:
    [[nodiscard]] bool held(int key) const;

    GLFWwindow* window_;
    std::optional<glm::dvec2> cursor_;
    sim::Aim turn_;
};

}  // namespace footfall::client
