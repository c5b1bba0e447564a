#include "game/sim/runner.hpp"

#include <array>

#include "game/sim/posture.hpp"
#include "game/sim/states/state.hpp"

namespace footfall::sim {
namespace {

using states::Moment;

constexpr std::array rules_by_state{&states::vault, &states::dash,   &states::swim, &states::wall_run,
                                    &states::slide, &states::ground, &states::air};

/// A blow gentler than this doesn't lift a body off the ground or knock it off a wall.
constexpr float light_blow_m_s = 2;

void count_time(Runner& runner, const Command& command) {
    for (float* since : {&runner.state_s, &runner.since_jump_press_s, &runner.since_ground_s, &runner.since_dash_s,
                         &runner.since_slide_boost_s, &runner.since_wall_run_s, &runner.since_wall_jump_s}) {
        *since += step_s;
    }
    if (command.jump && !runner.jump_held) runner.since_jump_press_s = 0;
    runner.jump_held = command.jump;
    if (!runner.body.ground) return;
    runner.since_ground_s = 0;
    runner.wall = runner.jumped_wall = {};
}

/// Returns the state, if it is a new one.
std::optional<State> choose_state(Runner& runner, const Moment& now) {
    for (std::size_t index = 0; index < rules_by_state.size(); ++index) {
        const auto state = static_cast<State>(index);
        const states::Rules& rules = *rules_by_state[index];
        if (state != runner.state) {
            if (!rules.begins(runner, now)) continue;
            runner.state = state;
            runner.state_s = 0;
            return state;
        }
        if (rules.goes_on(runner, now)) break;
        // A burst of speed lasts only as long as its move.
        if (state == State::dash || state == State::vault) {
            runner.body.velocity =
                unit(runner.body.velocity) * std::min(glm::length(runner.body.velocity), runner.exit_speed_m_s);
        }
    }
    return {};
}

void resolve(Runner& runner, const states::Motion& motion, const Moment& now) {
    Body& body = runner.body;
    const bool may_crouch = now.tuning.crouch.on || runner.state == State::slide || runner.state == State::vault;
    set_stance(runner, motion.low && may_crouch, now.mover, now.tuning);
    if (!motion.follows_ground) body.ground.reset();
    // Half of gravity before the move and half after makes the arc exact at any step length.
    const vec3 half_fall = motion.falls ? now.around.gravity * (step_s / 2) : vec3();
    body.velocity = motion.velocity + half_fall;
    if (glm::length(body.velocity) > now.tuning.body.top_speed_m_s)
        body.velocity = unit(body.velocity) * now.tuning.body.top_speed_m_s;
    now.mover.move(body);
    if (!body.ground) body.velocity += half_fall;
}

}  // namespace

Command steered(Command command, const Runner& runner, vec3 wish) {
    const vec3 ahead = runner.frame * Aim{runner.aim.yaw_deg + command.turn.yaw_deg, 0}.direction();
    command.forward = glm::dot(wish, ahead);
    command.right = glm::dot(wish, glm::cross(ahead, runner.body.up));
    return command;
}

Runner place_runner(vec3 feet, float yaw_deg, vec3 gravity, const Mover& mover, const Tuning& tuning) {
    Runner runner;
    static_cast<Capsule&>(runner.body) = {
        feet + vec3(0, 0, 2 * skin_m), {0, 0, 1}, tuning.body.radius_m, tuning.body.height_m};
    runner.aim = Aim{}.turned({yaw_deg, 0});
    mover.push_out(runner.body, 16);
    turn_upright(runner, gravity, mover, tuning);
    runner.view_frame = runner.frame;
    runner.eye_height_m = runner.body.height_m - tuning.body.eye_below_top_m;
    follow_with_eye(runner, 0, mover, tuning);
    return runner;
}

Moves step_runner(Runner& runner, const Command& command, const Surroundings& around, const Mover& mover,
                  const Tuning& tuning) {
    turn_upright(runner, around.gravity, mover, tuning);
    count_time(runner, command);
    const vec3 steering = runner.ahead() * command.forward + runner.right() * command.right;
    const Moment now{command, around, mover, tuning, glm::length(steering) > 1 ? unit(steering) : steering};
    runner.sprinting = command.sprint && steering != vec3() && !runner.crouched &&
                       tuning.ground.sprint_speed_m_s > tuning.ground.walk_speed_m_s;

    Moves moves{.jump = states::try_jump(runner, now)};
    moves.entered = choose_state(runner, now);
    runner.dash_held = command.dash;
    resolve(runner, rules_by_state[static_cast<std::size_t>(runner.state)]->propose(runner, now), now);
    follow_with_eye(runner, glm::clamp(command.lean, -1.0F, 1.0F), mover, tuning);
    return moves;
}

void launch(Runner& runner, vec3 velocity) {
    runner.body.velocity = velocity;
    runner.body.ground.reset();
    runner.since_ground_s = long_ago_s;
    if (runner.state != State::air) runner.state_s = 0;
    runner.state = State::air;
}

void knock_back(Runner& runner, vec3 velocity) {
    Body& body = runner.body;
    const bool stays_down = body.ground && glm::dot(velocity, body.ground->normal) < light_blow_m_s;
    if (stays_down) {
        body.velocity += across(velocity, body.ground->normal);
    } else if (glm::length(velocity) < light_blow_m_s) {
        body.velocity += velocity;
    } else {
        launch(runner, body.velocity + velocity);
    }
}

const char* state_name(const Runner& runner) {
    constexpr std::array names{"vault", "dash", "swim", "wall_run", "slide", "walk", "air"};
    if (runner.state == State::ground && std::abs(runner.lean) > 0.5F) return "lean";
    if (runner.state == State::ground && runner.crouched) return "crouch";
    if (runner.state == State::ground && runner.sprinting) return "sprint";
    return names[static_cast<std::size_t>(runner.state)];
}

const char* jump_name(JumpKind kind) {
    constexpr std::array names{"ground", "coyote", "slide", "wall", "water"};
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace footfall::sim
