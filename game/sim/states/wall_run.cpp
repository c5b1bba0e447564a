// Running along a wall, the way the body was already moving.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

vec3 along(const Wall& wall, const Body& body) { return across(body.level_velocity(), wall.normal); }

/// The player keeps a run going by steering along the wall, and not away from it.
bool steers_along(const Wall& wall, const Runner& runner, const Moment& now) {
    return glm::dot(now.wish, unit(along(wall, runner.body))) > 0.3F && glm::dot(now.wish, wall.normal) < 0.75F &&
           !now.command.crouch;
}

bool begins(Runner& runner, const Moment& now) {
    const Tuning::WallRun& tuning = now.tuning.wall_run;
    const Body& body = runner.body;
    if (!tuning.on || body.ground || glm::length(body.level_velocity()) < tuning.start_speed_m_s ||
        glm::length(now.wish) < 0.3F)
        return false;
    const vec3 side = glm::cross(unit(body.level_velocity()), body.up);
    for (const vec3 direction : {side, -side}) {
        const auto wall = find_wall(runner, now, direction, tuning.reach_m);
        if (!wall || (wall->is(runner.wall) && runner.since_wall_run_s < tuning.same_wall_ban_s)) continue;
        const bool leaving = glm::dot(body.velocity, wall->normal) > tuning.hold_speed_m_s;
        if (leaving || glm::length(along(*wall, body)) < tuning.start_speed_m_s || !steers_along(*wall, runner, now))
            continue;
        if (now.mover.probe(body, -body.up * tuning.clearance_m)) return false;
        runner.wall = *wall;
        return true;
    }
    return false;
}

bool goes_on(Runner& runner, const Moment& now) {
    const Tuning::WallRun& tuning = now.tuning.wall_run;
    const auto wall = find_wall(runner, now, -runner.wall.normal, tuning.reach_m);
    if (!wall || runner.body.ground) return false;
    // A run follows a curve, but not a corner.
    if (glm::dot(wall->normal, runner.wall.normal) < 0.85F) return false;
    runner.wall = *wall;
    return (wall->grip == map::Grip::endless || runner.state_s < tuning.duration_s) &&
           glm::length(along(*wall, runner.body)) > tuning.start_speed_m_s / 2 && steers_along(*wall, runner, now);
}

Motion propose(Runner& runner, const Moment& now) {
    const Tuning::WallRun& tuning = now.tuning.wall_run;
    const Body& body = runner.body;
    runner.since_wall_run_s = 0;
    const vec3 run = along(runner.wall, body);
    const float climb = glm::clamp(runner.aim.pitch_deg / tuning.climb_pitch_deg, 0.0F, 1.0F);
    const float sink_m_s = runner.wall.grip == map::Grip::endless ? 0 : tuning.sink_speed_m_s;
    const float rise_m_s = glm::mix(glm::mix(-sink_m_s, tuning.climb_speed_m_s, climb), body.rise_m_s(),
                                    after_drag(tuning.vertical_drag_per_s));
    return {.velocity = accelerated(run, unit(run), tuning.speed_m_s, tuning.acceleration_m_s2) + body.up * rise_m_s -
                        runner.wall.normal * tuning.hold_speed_m_s};
}

}  // namespace

const Rules wall_run{begins, goes_on, propose};

}  // namespace footfall::sim::states
