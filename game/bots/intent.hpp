#pragma once

#include "game/bots/obstacles.hpp"

namespace footfall::bots {

/// What a bot means to do in one step, in the level's own directions.
struct Intent {
    vec3 wish{};               ///< Where to steer, with a length from 0 to 1.
    std::optional<vec3> look;  ///< With none, the way that it steers.
    bool needs_eyes = false;   ///< The move fails if it looks anywhere else.
    sim::Command buttons{.sprint = true};
};

/// The steering that brings a body on the ground to a velocity soonest.
inline vec3 wish_for(const sim::Runner& runner, vec3 velocity, const sim::Tuning& tuning) {
    const vec3 now = runner.body.level_velocity();
    const float speed = glm::length(velocity);
    if (speed < 0.1F) return glm::length(now) > 1.5F ? -sim::unit(now) : vec3();
    const vec3 drift = sim::across(now, velocity / speed);
    const vec3 heading = glm::length(drift) > 0.3F ? sim::unit(velocity - drift) : velocity / speed;
    return heading * std::min(speed / tuning.ground.sprint_speed_m_s, 1.0F);
}

/// Heads for a point on the ground, and stops there.
inline vec3 wish_to_reach(const sim::Runner& runner, vec3 point, const sim::Tuning& tuning) {
    const vec3 to_go = sim::across(point - runner.body.feet, runner.body.up);
    return wish_for(runner,
                    glm::length(to_go) < 0.1F
                        ? vec3()
                        : sim::unit(to_go) * std::min(glm::length(to_go) * 7, tuning.ground.sprint_speed_m_s),
                    tuning);
}

/// Holds jump, which swims up, but lets go now and then, as only a new press leaps out of the water.
inline bool swims_up(std::int64_t step) { return step % 6 != 0; }

/// The same command that a person's hands would give.
inline sim::Command command_for(const sim::Runner& runner, const Intent& intent, float turn_deg_per_s) {
    sim::Command command = intent.buttons;
    if (const vec3 look = intent.look.value_or(intent.wish); look != vec3()) {
        const sim::Aim error = runner.turn_towards(look);
        const float size_deg = std::hypot(error.yaw_deg, error.pitch_deg);
        // Quick at first, and easing in.
        const float share = std::min(0.45F, turn_deg_per_s * sim::step_s / std::max(size_deg, 1e-3F));
        command.turn = {error.yaw_deg * share, error.pitch_deg * share};
    }
    return sim::steered(command, runner, intent.wish);
}

}  // namespace footfall::bots
