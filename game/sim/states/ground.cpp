// Walking, sprinting and crouching.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

bool stands(Runner& runner, const Moment& /*now*/) { return runner.body.ground.has_value(); }

Motion propose(Runner& runner, const Moment& now) {
    const Tuning::Ground& tuning = now.tuning.ground;
    const Body& body = runner.body;
    const float speed = glm::length(body.velocity);
    const float loss = std::max(speed, tuning.stop_speed_m_s) * tuning.friction_per_s * step_s;
    const vec3 slowed = unit(body.level_velocity()) * std::max(speed - loss, 0.0F);

    const float upright_pace = runner.sprinting ? tuning.sprint_speed_m_s : tuning.walk_speed_m_s;
    const float pace = runner.crouched ? tuning.crouch_speed_m_s : upright_pace;
    const float wished =
        pace * glm::length(now.wish) * (now.around.depth == Depth::dry ? 1 : now.tuning.water.wading_speed_share);
    // Friction is constant at a crawl, so the push must not fall below it.
    const float push = tuning.acceleration_per_s * std::max(wished, tuning.stop_speed_m_s);
    return {.velocity = accelerated(slowed, unit(now.wish), wished, push), .low = now.command.crouch};
}

}  // namespace

const Rules ground{stands, stands, propose};

}  // namespace footfall::sim::states
