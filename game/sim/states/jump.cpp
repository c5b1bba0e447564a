// Jumping is not a state but a way out of most of them.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

std::optional<Wall> wall_to_jump_from(const Runner& runner, const Moment& now) {
    const Tuning::WallJump& tuning = now.tuning.wall_jump;
    if (!tuning.on || runner.state == State::swim) return {};
    if (runner.since_wall_run_s <= now.tuning.jump.coyote_s + step_s &&
        runner.since_wall_jump_s > runner.since_wall_run_s)
        return runner.wall;
    // This near the ground, the press is for the landing.
    if (runner.body.rise_m_s() < 0 &&
        now.mover.probe(runner.body, runner.body.up * (runner.body.rise_m_s() * now.tuning.jump.buffer_s)))
        return {};
    for (const vec3 direction : {runner.ahead(), runner.right(), -runner.right(), -runner.ahead()}) {
        const auto wall = find_wall(runner, now, direction, tuning.reach_m);
        if (wall && glm::dot(runner.body.velocity, wall->normal) < 1) return wall;
    }
    return {};
}

vec3 off_the_wall(Runner& runner, const Wall& wall, const Tuning::WallJump& tuning) {
    runner.wall_jump_share = wall.is(runner.jumped_wall) ? runner.wall_jump_share * tuning.repeat_share : 1;
    runner.jumped_wall = wall;
    runner.since_wall_jump_s = 0;
    return across(runner.body.level_velocity(), wall.normal) + wall.normal * tuning.away_speed_m_s +
           runner.body.up * (tuning.up_speed_m_s * runner.wall_jump_share);
}

std::optional<JumpKind> footing(const Runner& runner, const Moment& now) {
    if (runner.state == State::swim)
        return now.around.depth == Depth::waist ? std::optional(JumpKind::water) : std::nullopt;
    if (runner.body.ground) return runner.state == State::slide ? JumpKind::slide : JumpKind::ground;
    return runner.since_ground_s <= now.tuning.jump.coyote_s && runner.state != State::wall_run
               ? std::optional(JumpKind::coyote)
               : std::nullopt;
}

}  // namespace

std::optional<JumpKind> try_jump(Runner& runner, const Moment& now) {
    if (runner.since_jump_press_s > now.tuning.jump.buffer_s || runner.state == State::vault ||
        runner.state == State::dash)
        return {};
    const Body& body = runner.body;
    std::optional<JumpKind> kind = footing(runner, now);
    if (kind) {
        const float share =
            runner.crouched && kind != JumpKind::slide && now.tuning.crouch.on ? now.tuning.crouch.jump_share : 1;
        // Running uphill adds to a jump, but running downhill takes nothing from it.
        const float rise_m_s = now.tuning.jump.speed_m_s * share + (body.ground ? std::max(body.rise_m_s(), 0.0F) : 0);
        launch(runner, body.level_velocity() + body.up * rise_m_s);
    } else if (const auto wall = wall_to_jump_from(runner, now)) {
        kind = JumpKind::wall;
        launch(runner, off_the_wall(runner, *wall, now.tuning.wall_jump));
    }
    if (kind) runner.since_jump_press_s = long_ago_s;
    return kind;
}

}  // namespace footfall::sim::states
