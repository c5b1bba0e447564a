#include "game/client/input.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "game/sim/weapons.hpp"

namespace footfall::client {

Input::Input(const Window& window) : window_(window.handle()) {
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    glfwSetInputMode(window_, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetInputMode(window_, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
}

bool Input::poll() {
    glfwPollEvents();
    glm::dvec2 cursor{};
    glfwGetCursorPos(window_, &cursor.x, &cursor.y);
    if (cursor_) mouse_ += glm::vec2(cursor.x - cursor_->x, cursor_->y - cursor.y);
    cursor_ = cursor;
    return glfwWindowShouldClose(window_) == GLFW_FALSE && !held(GLFW_KEY_ESCAPE);
}

bool Input::take_view_change() {
    const bool before = std::exchange(view_key_held_, held(GLFW_KEY_V));
    return view_key_held_ && !before;
}

Hands Input::take_hands() {
    const glm::vec2 letters(axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_W, GLFW_KEY_S));
    const glm::vec2 arrows(axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN));
    Hands hands{glm::clamp(letters + arrows, -1.0F, 1.0F), std::exchange(mouse_, {}), {}};
    sim::Command& buttons = hands.buttons;
    buttons.lean = axis(GLFW_KEY_E, GLFW_KEY_Q);
    buttons.sprint = held(GLFW_KEY_LEFT_SHIFT);
    buttons.crouch = held(GLFW_KEY_C) || held(GLFW_KEY_LEFT_CONTROL);
    buttons.jump = held(GLFW_KEY_SPACE);
    buttons.dash = held(GLFW_KEY_F);
    buttons.fire = glfwGetMouseButton(window_, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    for (std::size_t weapon = 0; weapon < sim::weapons.size(); ++weapon) {
        if (held(GLFW_KEY_1 + static_cast<int>(weapon))) buttons.weapon = static_cast<std::uint8_t>(weapon);
    }
    return hands;
}

bool Input::held(int key) const { return glfwGetKey(window_, key) == GLFW_PRESS; }

float Input::axis(int more, int less) const { return (held(more) ? 1.0F : 0.0F) - (held(less) ? 1.0F : 0.0F); }

}  // namespace footfall::client
