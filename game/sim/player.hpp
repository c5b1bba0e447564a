#pragma once

#include "game/sim/event.hpp"
#include "game/sim/hand.hpp"
#include "game/sim/runner.hpp"

namespace footfall::sim {

/// Whoever is in a seat: a person, a bot or an enemy.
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
    /// The last time that someone else hit this body.
    struct Blow {
        Seat attacker = 0;
        const Weapon* weapon = nullptr;
        std::int64_t step = 0;
    };
    /// What the weapon in the hands is doing. Times are the steps at which things end.
    struct Gun {
        float wait_s = 0;  ///< Until it can fire again.
        int burst_left = 0;
        std::int64_t raised_at = 0;
        std::int64_t draw_ready_at = 0;
        float aimed = 0;  ///< From 0 at the hip to 1 down the sights.
        float kick_deg = 0;
        bool pull_pending = false;  ///< The trigger is down, and hasn't fired since it was up.
    };

    Runner runner;
    float health = 0;
    float armour = 0;
    float submerged_s = 0;
    Hand hand;
    Gun gun;
    std::array<std::int64_t, power_names.size()> steps_of_power{};
    Command last_command;
    std::int64_t hurt_at = 0;
    std::int64_t steps_to_respawn = 0;
    std::optional<float> goal_s;  ///< Its time, once it has finished a run.
    int kills = 0;
    int deaths = 0;
    int score = 0;
    std::optional<std::size_t> breed;  ///< For an enemy: an index into `Armoury::breeds`.
    bool asleep = false;               ///< A placed enemy that nothing has woken.
    std::optional<Flight> flight;
    std::optional<Saved> saved;
    std::optional<Blow> blow;
    std::vector<EntityId> touching;  ///< The volumes that it was in after the last step.
    std::vector<EntityId> checkpoints_passed;

    [[nodiscard]] bool alive() const { return health > 0; }
    /// Alive and not finished: it moves, can be hit, and is recorded.
    [[nodiscard]] bool in_play() const { return alive() && !goal_s; }
    [[nodiscard]] bool has(Power power) const { return steps_of_power[static_cast<std::size_t>(power)] > 0; }
    /// Where the weapon points: the aim, lifted by recoil.
    [[nodiscard]] Aim gun_aim() const { return runner.aim.turned({0, gun.kick_deg}); }
};

/// Whether a pickup would do anything for a player. One that gives nothing to anyone is always taken.
bool wants(const Player& player, const Item& item, const Armoury& armoury, float full_health);

}  // namespace footfall::sim
