#include "game/client/input.hpp"

#include <GLFW/glfw3.h>

#include <utility>

#include "game/sim/tuning.hpp"

namespace footfall::client {
namespace {

constexpr double degrees_per_pixel = 0.1;

}  // namespace

Input::Input(const Window& window) : window_(window.handle()) {
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    glfwSetInputMode(window_, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetInputMode(window_, GLFW_STICKY_MOUSE_BUTTONS, GLFW_TRUE);
}

bool Input::poll() {
    glfwPollEvents();
    glm::dvec2 cursor{};
    glfwGetCursorPos(window_, &cursor.x, &cursor.y);
    if (cursor_) {
        const glm::vec2 turn = (*cursor_ - cursor) * degrees_per_pixel;
        turn_ = {turn_.yaw_deg + turn.x, turn_.pitch_deg + turn.y};
    }
    cursor_ = cursor;
    return glfwWindowShouldClose(window_) == GLFW_FALSE && !held(GLFW_KEY_ESCAPE);
}

sim::Command Input::take_command() {
    const auto axis = [&](int more, int less) { return (held(more) ? 1.0F : 0.0F) - (held(less) ? 1.0F : 0.0F); };
    sim::Command command;
    command.forward = glm::clamp(axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN), -1.0F, 1.0F);
    command.right = glm::clamp(axis(GLFW_KEY_D, GLFW_KEY_A) + axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), -1.0F, 1.0F);
    command.turn = std::exchange(turn_, {});
    command.jump = held(GLFW_KEY_SPACE);
    command.fire = glfwGetMouseButton(window_, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
    for (std::size_t weapon = 0; weapon < sim::weapons.size(); ++weapon) {
        if (held(GLFW_KEY_1 + static_cast<int>(weapon))) command.weapon = static_cast<std::uint8_t>(weapon);
    }
    return command;
}

bool Input::held(int key) const { return glfwGetKey(window_, key) == GLFW_PRESS; }

}  // namespace footfall::client
