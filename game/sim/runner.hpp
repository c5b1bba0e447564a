#pragma once

#include <glm/gtc/quaternion.hpp>

#include "game/sim/mover.hpp"

namespace footfall::sim {

/// In order of precedence: an earlier state that can begin takes over from a later one.
enum class State : std::uint8_t { vault, dash, swim, wall_run, slide, ground, air };

enum class JumpKind : std::uint8_t { ground, coyote, slide, wall, water };

/// Longer ago than any timer cares about.
inline constexpr float long_ago_s = 1e6F;

struct Wall {
    vec3 point{};
    vec3 normal{};  ///< Level, and away from the wall.
    map::Grip grip = map::Grip::normal;

    [[nodiscard]] bool is(const Wall& other) const {
        return glm::dot(normal, other.normal) > 0.9F && std::abs(glm::dot(point - other.point, normal)) < 0.5F;
    }
};

/// A player's body, and all that movement remembers between steps.
struct Runner {
    Body body;
    glm::quat frame{1, 0, 0, 0};  ///< Takes +Z to the body's up. The aim is in this frame.
    Aim aim;
    State state = State::air;
    float state_s = 0;
    bool sprinting = false;
    bool crouched = false;

    bool jump_held = false;
    bool dash_held = false;
    float since_jump_press_s = long_ago_s;
    float since_ground_s = long_ago_s;  ///< A jump or a launch makes this long ago, which ends coyote time.
    float since_dash_s = long_ago_s;
    float since_slide_boost_s = long_ago_s;

    vec3 heading{};            ///< Of a dash or a vault.
    float exit_speed_m_s = 0;  ///< What either leaves the body with.
    float ledge_m = 0;         ///< The height, along up, that a vault rises to.

    Wall wall;  ///< The one being run on, or the last.
    float since_wall_run_s = long_ago_s;
    Wall jumped_wall;
    float since_wall_jump_s = long_ago_s;
    float wall_jump_share = 1;  ///< Of the upward speed, for another jump off `jumped_wall`.

    // Where the camera is. It follows the body smoothly, and never enters a wall.
    glm::quat view_frame{1, 0, 0, 0};
    vec3 eye_from_centre{};
    float eye_height_m = 0;
    float lean = 0;
    float wall_tilt_deg = 0;
    float tilt_deg = 0;  ///< Positive to the right.

    [[nodiscard]] vec3 look() const { return frame * aim.direction(); }
    [[nodiscard]] vec3 ahead() const { return frame * Aim{aim.yaw_deg, 0}.direction(); }
    [[nodiscard]] vec3 right() const { return glm::cross(ahead(), body.up); }
    [[nodiscard]] vec3 eye() const { return body.centre() + eye_from_centre; }
    /// The turn that would have it look this way.
    [[nodiscard]] Aim turn_towards(vec3 direction) const {
        return aim.turn_to(Aim::along(glm::inverse(frame) * direction));
    }
};

/// The command with the `forward` and `right` that steer along `wish`, once the runner has made the command's turn.
Command steered(Command command, const Runner& runner, vec3 wish);

/// How much of a body is in a liquid.
enum class Depth : std::uint8_t { dry, feet, waist, head };

/// What the level does to a body in one step.
struct Surroundings {
    vec3 gravity{};
    Depth depth = Depth::dry;
};

/// What a step began.
struct Moves {
    std::optional<JumpKind> jump;
    std::optional<State> entered;
};

/// A runner at rest, at `feet` or the nearest place outside any solid, upright under `gravity`.
Runner place_runner(vec3 feet, float yaw_deg, vec3 gravity, const Mover& mover, const Tuning& tuning);

/// Lets the state machine propose one step's motion, and the mover resolve it.
Moves step_runner(Runner& runner, const Command& command, const Surroundings& around, const Mover& mover,
                  const Tuning& tuning);

/// Replaces the velocity, as a jump pad does, and ends whatever move was going on.
void launch(Runner& runner, vec3 velocity);

/// Adds to the velocity. A light blow leaves the move that was going on alone.
void knock_back(Runner& runner, vec3 velocity);

/// As it is logged: walk, sprint, crouch, lean, slide, air, dash, vault, wall_run or swim.
const char* state_name(const Runner& runner);
const char* jump_name(JumpKind kind);

}  // namespace footfall::sim
