// A short, level burst of speed, on the ground or in the air.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

bool begins(Runner& runner, const Moment& now) {
    const Tuning::Dash& tuning = now.tuning.dash;
    if (!tuning.on || !now.command.dash || runner.dash_held || runner.since_dash_s < tuning.cooldown_s) return false;
    runner.since_dash_s = 0;
    runner.heading = glm::length(now.wish) > 0.1F ? unit(now.wish) : runner.ahead();
    runner.exit_speed_m_s =
        std::max(glm::dot(runner.body.velocity, runner.heading), now.tuning.ground.sprint_speed_m_s);
    return true;
}

bool goes_on(Runner& runner, const Moment& now) { return runner.state_s + step_s / 2 < now.tuning.dash.duration_s; }

Motion propose(Runner& runner, const Moment& now) {
    return {.velocity = runner.heading * std::max(now.tuning.dash.speed_m_s, runner.exit_speed_m_s),
            .low = now.command.crouch};
}

}  // namespace

const Rules dash{begins, goes_on, propose};

}  // namespace footfall::sim::states
