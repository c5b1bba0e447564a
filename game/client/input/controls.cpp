#include "game/client/input/controls.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

constexpr float degrees_per_pixel = 0.1F;
/// The pointer stays on a circle of this radius, or inside it.
constexpr float pointer_reach_px = 160;
constexpr vec3 into_screen(0, 1, 0);

}  // namespace

sim::Aim Controls::turn_for(glm::vec2 mouse) { return {-mouse.x * degrees_per_pixel, mouse.y * degrees_per_pixel}; }

sim::Command Controls::command(const Hands& hands, ViewMode view, const sim::Runner& runner) {
    sim::Command command = hands.buttons;
    if (view != ViewMode::side) {
        pointer_.reset();
        command.forward = hands.keys.y;
        command.right = hands.keys.x;
        command.turn = turn_for(hands.mouse);
        return command;
    }

    glm::vec2 pointer = pointer_.value_or(glm::vec2(runner.look().x, runner.look().z) * pointer_reach_px) + hands.mouse;
    if (glm::length(pointer) > pointer_reach_px) pointer = glm::normalize(pointer) * pointer_reach_px;
    pointer_ = pointer;
    // The nudge decides which way the figure faces when it aims straight up.
    command.turn = runner.turn_towards({pointer.x + 1e-2F, 0, pointer.y + 1e-2F});

    // Right is along the ground towards the right of the screen or, on a wall, towards the top.
    vec3 rightwards = sim::unit(glm::cross(into_screen, runner.body.up));
    if (rightwards.x + 0.1F * rightwards.z < 0) rightwards = -rightwards;
    const vec3 wish = rightwards * hands.keys.x + sim::across(into_screen, runner.body.up) * hands.keys.y;
    return sim::steered(command, runner, wish);
}

}  // namespace footfall::client
