// In a liquid up to the waist or deeper.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

bool goes_on(Runner& /*runner*/, const Moment& now) { return now.around.depth >= Depth::waist; }

/// Not while jumping out.
bool begins(Runner& runner, const Moment& now) {
    return goes_on(runner, now) && runner.body.rise_m_s() < now.tuning.water.swim_speed_m_s;
}

Motion propose(Runner& runner, const Moment& now) {
    const Tuning::Water& tuning = now.tuning.water;
    const vec3 up = runner.body.up;
    const float strokes = (now.command.jump ? 1.0F : 0.0F) - (now.command.crouch ? 1.0F : 0.0F);
    vec3 wish = runner.look() * now.command.forward + runner.right() * now.command.right + up * strokes;
    if (glm::length(wish) > 1) wish = unit(wish);
    // With the head out there is nothing to swim up through, so the body treads water.
    if (now.around.depth == Depth::waist) wish -= up * std::max(glm::dot(wish, up), 0.0F);
    const vec3 steady = wish == vec3() && strokes == 0 ? -up * tuning.sink_speed_m_s : wish * tuning.swim_speed_m_s;
    return {.velocity = glm::mix(steady, runner.body.velocity, after_drag(tuning.drag_per_s)), .follows_ground = false};
}

}  // namespace

const Rules swim{begins, goes_on, propose};

}  // namespace footfall::sim::states
