#include "game/sim/posture.hpp"

namespace footfall::sim {
namespace {

/// The eye keeps this far from walls, which is beyond the camera's near plane.
constexpr float eye_clearance_m = 0.18F;

/// By the shortest way or, for a half turn, by a roll, which leaves the player facing the same way.
glm::quat turn_between(vec3 from, vec3 to, vec3 ahead) {
    const vec3 axis = glm::cross(from, to);
    const float angle = std::atan2(glm::length(axis), glm::dot(from, to));
    return glm::angleAxis(angle, glm::length(axis) < 1e-3F ? ahead : unit(axis));
}

/// Returns whether the view is still turning.
bool turn_view(Runner& runner, const Tuning& tuning) {
    if (runner.view_frame == runner.frame) return false;
    const float left = 2 * std::acos(std::min(std::abs(glm::dot(runner.view_frame, runner.frame)), 1.0F));
    // Full speed, then easing off over the last quarter turn.
    const float turn = glm::radians(tuning.camera.gravity_turn_deg_per_s) * step_s *
                       glm::clamp(left / glm::half_pi<float>(), 0.12F, 1.0F);
    runner.view_frame = left <= turn ? runner.frame : glm::slerp(runner.view_frame, runner.frame, turn / left);
    return true;
}

}  // namespace

void turn_upright(Runner& runner, vec3 gravity, const Mover& mover, const Tuning& tuning) {
    Body& body = runner.body;
    const vec3 up = -unit(gravity);
    if (up == vec3() || glm::distance(up, body.up) < 2e-3F) return;
    const vec3 centre = body.centre();
    runner.frame = glm::normalize(turn_between(body.up, up, runner.ahead()) * runner.frame);
    body.up = up;
    // The ball at the body's middle always fits, being part of where the body was.
    for (const float height_m :
         {body.height_m, std::min(body.height_m, tuning.body.crouched_height_m), 2 * body.radius_m}) {
        body.height_m = height_m;
        body.feet = centre - up * (height_m / 2);
        if (mover.fits(body)) break;
    }
    runner.eye_height_m = std::min(runner.eye_height_m, body.height_m - tuning.body.eye_below_top_m);
    launch(runner, body.velocity);
}

void set_stance(Runner& runner, bool low, const Mover& mover, const Tuning& tuning) {
    Body& body = runner.body;
    if (low || (body.height_m != tuning.body.height_m && !mover.resize(body, tuning.body.height_m))) {
        mover.resize(body, tuning.body.crouched_height_m);
    }
    runner.crouched = body.height_m < tuning.body.height_m;
}

void follow_with_eye(Runner& runner, float lean, const Mover& mover, const Tuning& tuning) {
    const Body& body = runner.body;
    const bool turning = turn_view(runner, tuning);
    const float rest_m = body.height_m - tuning.body.eye_below_top_m;
    runner.eye_height_m = approach(runner.eye_height_m, rest_m, tuning.camera.crouch_speed_m_s * step_s);
    const bool may_lean = tuning.lean.on && runner.state == State::ground && !runner.sprinting;
    runner.lean = approach(runner.lean, may_lean ? lean : 0, tuning.lean.speed_per_s * step_s);
    const float away = runner.state == State::wall_run ? glm::dot(runner.wall.normal, runner.right()) : 0;
    runner.wall_tilt_deg =
        approach(runner.wall_tilt_deg, away * tuning.wall_run.tilt_deg, tuning.wall_run.tilt_deg_per_s * step_s);

    runner.eye_from_centre = runner.view_frame * vec3(0, 0, runner.eye_height_m - body.height_m / 2) +
                             runner.right() * (runner.lean * tuning.lean.reach_m);
    float room = 1;
    if (turning || runner.lean != 0 || runner.eye_height_m > rest_m) {
        const auto wall =
            mover.probe(Capsule::ball(body.centre(), std::min(eye_clearance_m, tuning.body.eye_below_top_m - skin_m)),
                        runner.eye_from_centre);
        room = wall ? wall->fraction : 1;
    }
    runner.eye_from_centre *= room;
    runner.tilt_deg = runner.wall_tilt_deg + runner.lean * room * tuning.lean.tilt_deg;
}

}  // namespace footfall::sim
