// Pulling up onto a ledge that the player steers into from the air or from water.
#include "game/sim/states/state.hpp"

namespace footfall::sim::states {
namespace {

/// Lower ledges are cleared by the capsule's round foot.
constexpr float lowest_ledge_m = 0.15F;

float height_of(const Capsule& capsule) { return glm::dot(capsule.feet, capsule.up); }

/// Tries the whole path with a crouched body: up, over the edge, and down. Returns the ledge's height.
std::optional<float> find_ledge(const Runner& runner, const Moment& now, vec3 inwards, float gap_m) {
    Capsule trial = runner.body.capsule();
    trial.height_m = std::min(trial.height_m, now.tuning.body.crouched_height_m);
    now.mover.advance(trial, trial.up * (now.tuning.vault.highest_ledge_m + skin_m));
    if (now.mover.advance(trial, inwards * (gap_m + trial.radius_m))) return {};
    const auto top = now.mover.advance(trial, -trial.up * (height_of(trial) - height_of(runner.body)));
    if (!top || !now.mover.walkable(top->normal, trial.up) ||
        height_of(trial) < height_of(runner.body) + lowest_ledge_m)
        return {};
    return height_of(trial);
}

bool begins(Runner& runner, const Moment& now) {
    const Tuning::Vault& tuning = now.tuning.vault;
    const Body& body = runner.body;
    if (!tuning.on || body.ground || glm::length(now.wish) < 0.5F || runner.state == State::wall_run) return false;
    const auto wall = now.mover.probe(body, unit(now.wish) * tuning.reach_m);
    if (!wall || now.mover.walkable(wall->normal, body.up)) return false;
    const vec3 inwards = -unit(across(wall->normal, body.up));
    if (glm::dot(inwards, unit(now.wish)) < 0.6F) return false;
    const auto ledge_m = find_ledge(runner, now, inwards, wall->fraction * tuning.reach_m);
    if (!ledge_m) return false;
    // A jump that is about to clear the ledge needs no help, and would only be slowed.
    const float rise_m_s = std::max(body.rise_m_s(), 0.0F);
    const bool clears_it = rise_m_s * rise_m_s > 2 * glm::length(now.around.gravity) * (*ledge_m - height_of(body));
    if (clears_it && rise_m_s > tuning.rise_speed_m_s) return false;
    runner.ledge_m = *ledge_m;
    runner.heading = inwards;
    runner.exit_speed_m_s = tuning.exit_speed_m_s;
    return true;
}

bool goes_on(Runner& runner, const Moment& now) {
    const Tuning::Vault& tuning = now.tuning.vault;
    const float longest_s = tuning.highest_ledge_m / tuning.rise_speed_m_s +
                            (tuning.reach_m + runner.body.radius_m) / tuning.exit_speed_m_s;
    return !runner.body.ground && runner.state_s < longest_s + 3 * step_s;
}

Motion propose(Runner& runner, const Moment& now) {
    const Tuning::Vault& tuning = now.tuning.vault;
    const float to_rise_m = runner.ledge_m + skin_m / 2 - height_of(runner.body);
    const float rise_m_s = to_rise_m > skin_m / 4 ? std::min(to_rise_m / step_s, tuning.rise_speed_m_s) : -0.01F;
    return {.velocity = runner.heading * tuning.exit_speed_m_s + runner.body.up * rise_m_s, .low = true};
}

}  // namespace

const Rules vault{begins, goes_on, propose};

}  // namespace footfall::sim::states
