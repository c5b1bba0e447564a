// Crouching at speed: little friction, and gravity pulls along the slope.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

bool begins(Runner& runner, const Moment& now) {
    const Tuning::Slide& tuning = now.tuning.slide;
    Body& body = runner.body;
    if (!tuning.on || !body.ground || !now.command.crouch || glm::length(body.velocity) < tuning.start_speed_m_s)
        return false;
    if (runner.since_slide_boost_s >= tuning.boost_cooldown_s) {
        body.velocity += unit(body.velocity) * tuning.boost_m_s;
        runner.since_slide_boost_s = 0;
    }
    return true;
}

bool goes_on(Runner& runner, const Moment& now) {
    return runner.body.ground && now.command.crouch &&
           glm::length(runner.body.velocity) > now.tuning.slide.end_speed_m_s;
}

Motion propose(Runner& runner, const Moment& now) {
    const Tuning::Slide& tuning = now.tuning.slide;
    const Body& body = runner.body;
    const vec3 pulled =
        body.velocity + across(now.around.gravity, body.ground ? body.ground->normal : body.up) * step_s;
    const vec3 heading = unit(across(pulled, body.up));
    const vec3 steered = unit(heading + across(now.wish, heading) * (glm::radians(tuning.steering_deg_per_s) * step_s));
    return {.velocity = steered * std::max(glm::length(pulled) - tuning.slowing_m_s2 * step_s, 0.0F), .low = true};
}

}  // namespace

const Rules slide{begins, goes_on, propose};

}  // namespace footfall::sim::states
