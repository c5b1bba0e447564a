#include "game/sim/movement.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace footfall::sim {
namespace {

void apply_friction(Body& body, const Tuning& tuning) {
    const float speed = glm::length(body.velocity);
    const float loss = std::max(speed, tuning.stop_speed_m_s) * tuning.friction_per_s * step_s;
    body.velocity *= speed > loss ? 1 - loss / speed : 0;
}

/// Only speed along the wished direction is limited, which is what lets a turning jump gain some.
void accelerate(Body& body, const Command& command, Aim aim, float rate_per_s, const Tuning& tuning) {
    const glm::vec3 ahead = Aim{aim.yaw_deg, 0}.direction();
    const glm::vec3 wish = ahead * command.forward + glm::vec3(ahead.y, -ahead.x, 0) * command.right;
    const float effort = glm::length(wish);
    if (effort < 1e-3F) return;
    const float wished_speed = std::min(effort, 1.0F) * tuning.run_speed_m_s;
    const float lacking = wished_speed - glm::dot(body.velocity, wish / effort);
    body.velocity += wish / effort * std::clamp(lacking, 0.0F, rate_per_s * wished_speed * step_s);
}

}  // namespace

bool step_movement(Body& body, const Command& command, Aim aim, const Collision& collision, const Tuning& tuning) {
    const bool jumps = command.jump && body.ground;
    if (jumps) {
        body.velocity.z = tuning.jump_speed_m_s;
        body.ground.reset();
    }
    if (body.ground) apply_friction(body, tuning);
    accelerate(body, command, aim, body.ground ? tuning.ground_acceleration_per_s : tuning.air_acceleration_per_s,
               tuning);

    // Half of gravity before the move and half after makes the arc exact at any step length.
    const float half_fall = tuning.gravity_m_s2 * step_s / 2;
    if (!body.ground) body.velocity.z -= half_fall;
    move_body(body, collision, tuning);
    if (!body.ground) body.velocity.z -= half_fall;
    return jumps;
}

}  // namespace footfall::sim
