// Jumping and falling. Nothing that the body brushes slows it here.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

bool always(Runner& /*runner*/, const Moment& /*now*/) { return true; }

Motion propose(Runner& runner, const Moment& now) {
    vec3 velocity = runner.body.velocity;
    // The push off a wall fades, so that the wall can be reached again, unless the player means to leave it.
    const vec3 away = runner.jumped_wall.normal;
    if (runner.since_wall_jump_s < now.tuning.wall_jump.drag_s && glm::dot(now.wish, away) < 0.3F) {
        velocity -=
            away * (std::max(glm::dot(velocity, away), 0.0F) * (1 - after_drag(now.tuning.wall_jump.drag_per_s)));
    }
    const Tuning::Air& tuning = now.tuning.air;
    velocity = accelerated(velocity, unit(now.wish), tuning.steering_speed_m_s * glm::length(now.wish),
                           tuning.acceleration_m_s2);
    return {.velocity = velocity, .falls = true, .low = now.command.crouch};
}

}  // namespace

const Rules air{always, always, propose};

}  // namespace footfall::sim::states
