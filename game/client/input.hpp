#pragma once

#include "game/client/controls.hpp"
#include "game/client/window.hpp"

namespace footfall::client {

/// Reads the keyboard and the mouse. A press shorter than a frame still reaches a step.
class Input {
public:
    explicit Input(const Window& window);

    /// Takes in the window's events. Returns false when the player wants to quit.
    bool poll();

    /// True once for each press of the key that changes the view.
    bool take_view_change();

    /// Mouse motion that no step has taken yet. The camera adds it, so that looking never lags.
    [[nodiscard]] glm::vec2 pending_mouse() const { return mouse_; }

    Hands take_hands();

private:
    [[nodiscard]] bool held(int key) const;
    [[nodiscard]] float axis(int more, int less) const;

    GLFWwindow* window_;
    std::optional<glm::dvec2> cursor_;
    glm::vec2 mouse_{};
    bool view_key_held_ = false;
};

}  // namespace footfall::client
