#pragma once

#include "game/bots/ground.hpp"

namespace footfall::bots {

/// `run` goes straight on: off a ledge, onto a pad or into a teleporter. A `jump` vaults if it needs to.
enum class Move : std::uint8_t { run, jump, dash_jump, wall_run, chimney, rocket_jump, ride };

/// A way from one piece of ground to another that isn't a walk. It was tried with the real controller, and worked.
struct Link {
    /// Where a platform is, as an offset from its place in the map, when a rider steps on and off.
    struct Ride {
        sim::EntityId platform = 0;
        vec3 board_at{};
        vec3 leave_at{};
    };

    Move move = Move::run;
    Place start;  ///< Of the run-up.
    vec3 take_off{};
    vec3 target{};                    ///< What it steers for.
    std::optional<vec3> then_target;  ///< What it steers for once a pad has thrown it.
    vec3 wall_side{};                 ///< Towards the wall that it runs on.
    float speed_m_s = 0;
    Ride ride;

    Place end;  ///< Where the trial came to rest.
    float seconds = 0;
    /// How much earlier or later the take-off can be. Huge where nothing hangs on it.
    float leeway_s = 1;
    bool thrown = false;  ///< By a pad, a teleporter or a turn of gravity.
};

/// The weapon that throws its owner furthest, if any does.
std::optional<sim::WeaponId> jump_weapon(const sim::Armoury& armoury);

}  // namespace footfall::bots
