#pragma once

#include <string_view>

#include "game/sim/runner.hpp"
#include "game/sim/wiring.hpp"

namespace footfall::sim {

struct Event {
    enum class Kind : std::uint8_t {
        spawn,
        jump,
        dash,
        slide,
        vault,
        wall_run,
        knockback,
        pad,
        teleport,
        gravity,
        shot,
        blast,
        kill,
        death,
        pickup,
        trigger,
        checkpoint,
        goal
    };

    Kind kind = Kind::spawn;
    Seat seat = 0;
    vec3 feet{};
    std::optional<Seat> other;        ///< Who was hit or killed, or who did it.
    std::optional<vec3> other_place;  ///< Where they stood, or where a shot, a jump or a teleport ended.
    const char* weapon = nullptr;
    /// Damage dealt by a shot or blast; the speed of a knockback; the seconds that a jump or a run to the goal took.
    std::optional<float> value;
    std::string_view name;     ///< A death's cause, a jump's kind, or which trigger, pickup or checkpoint.
    std::string_view outcome;  ///< Of a jump.
    std::string_view message;  ///< For the player to read.
    /// A jump is reported when it ends, but happened this many steps ago.
    std::int64_t steps_ago = 0;
};

struct Player {
    /// A jump that hasn't ended.
    struct Flight {
        JumpKind kind = JumpKind::ground;
        vec3 take_off{};
        std::int64_t step = 0;
    };
    struct Saved {
        Spot spot;
        float flood_m = 0;
        vec3 gravity{};
    };

    Runner runner;
    float health = 0;
    float submerged_s = 0;
    std::uint8_t weapon = 0;
    std::int64_t steps_to_fire = 0;
    std::int64_t steps_to_respawn = 0;
    std::int64_t run_began = 0;  ///< The step at which this attempt at the goal began.
    bool finished = false;       ///< At the goal, and waiting to start again.
    int kills = 0;
    int deaths = 0;
    std::optional<Flight> flight;
    std::optional<Saved> saved;
    std::vector<EntityId> touching;  ///< The volumes that it was in after the last step.
    std::vector<EntityId> checkpoints_passed;

    [[nodiscard]] bool alive() const { return health > 0; }
    /// Alive and not finished: it moves, can be hit, and is recorded.
    [[nodiscard]] bool in_play() const { return alive() && !finished; }
};

}  // namespace footfall::sim
