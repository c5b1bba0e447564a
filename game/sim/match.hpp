#pragma once

#include "game/sim/ballistics.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/waves.hpp"
#include "game/sim/world.hpp"

namespace footfall::sim {

inline constexpr float all_health = std::numeric_limits<float>::infinity();

struct Projectile : Flying {
    Seat owner = 0;
    const Weapon* weapon = nullptr;
    std::int64_t steps_flown = 0;
};

/// Commands in, state and events out. The same seed and commands give the same match on the same binary.
/// The first seats are the players', then come the map's enemies, and then room for those of the waves.
///
/// match.cpp has its players' comings and goings, touch.cpp what the level does to them, arms.cpp how they handle
/// weapons, shots.cpp where the shots go, and health.cpp what harm does.
class Match {
public:
    /// `arena` must outlive the match. Everyone has spawned by the time this returns: seat 0 at `first_spot`, if
    /// that is given and has room.
    Match(const Arena& arena, const Rules& rules, std::size_t players, std::uint64_t seed,
          std::optional<Spot> first_spot = {});

    /// One command for each seat.
    void step(std::span<const Command> commands);

    /// Reports the jumps still in the air, as the events of a last, empty step.
    void end();

    /// Starts seat 0 afresh to try a move, standing on `feet` under `gravity`. See `World::rehearse`.
    void rehearse(vec3 feet, vec3 up, vec3 gravity);

    /// As if the player had picked it up.
    void give(Seat seat, const Item& item);

    /// Hurts and throws players and props, less with distance, and not through walls.
    void explode(vec3 centre, const Weapon& weapon, Seat owner);

    /// Whether one seat is out to kill the other.
    [[nodiscard]] bool hostile(Seat one, Seat other) const;

    [[nodiscard]] const Arena& arena() const { return *arena_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const World& world() const { return *world_; }
    /// Every seat, enemies' included.
    [[nodiscard]] std::span<const Player> players() const { return players_; }
    [[nodiscard]] std::size_t first_enemy_seat() const { return first_enemy_seat_; }
    /// Null for any seat but that of an enemy that the map places.
    [[nodiscard]] const Post* post_of(Seat seat) const;
    [[nodiscard]] const Weapon& weapon_of(Seat seat) const {
        return arena_->armoury.weapons[players_[seat].hand.held().weapon];
    }
    [[nodiscard]] std::span<const Projectile> projectiles() const { return projectiles_; }
    [[nodiscard]] const Waves& waves() const { return waves_; }
    /// What happened in the latest step.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] double time_s() const { return static_cast<double>(steps_) / steps_per_second; }

private:
    struct Trace {
        vec3 end{};
        vec3 normal{};
        std::optional<Seat> victim;
        std::optional<EntityId> entity;
    };
    /// What one shot does to each whom it reaches, gathered so that pellets and splash make one hit.
    struct Harm {
        float damage = 0;
        vec3 knockback{};
    };
    using Harms = std::map<Seat, Harm>;

    Event& report(Event::Kind kind, Seat seat);
    Spot next_spawn();
    Spot far_spawn();
    void place(Seat seat, const Spot& spot);
    void step_aside(Seat seat);
    void spawn(Seat seat, const Spot& spot);
    void respawn(Seat seat);
    void bring_enemies();
    void play(Seat seat, const Command& command);
    void move(Seat seat, const Command& command);
    void end_flight(Seat seat, std::string_view outcome);

    void touch_level(Seat seat);
    void soak(Seat seat);
    /// Returns false if the body is no longer where it was.
    bool touch(Seat seat, const Volume& volume, bool entering);
    void touch_as_player(Seat seat, const Volume& volume, bool entering);
    void reach_checkpoint(Seat seat, EntityId entity, const effect::Checkpoint& checkpoint);
    void reach_goal(Seat seat, EntityId entity);

    void handle_weapon(Seat seat, const Command& command);
    void change_weapon(Seat seat, const Command& command);
    void raise_weapon(Seat seat, Event::Kind why);

    void fire(Seat seat);
    /// Returns whether it flies on.
    bool fly(Projectile& projectile);
    [[nodiscard]] Trace trace(vec3 from, vec3 direction, float range_m, Seat shooter) const;
    void strike(const Trace& path, vec3 direction, const Weapon& weapon, Seat shooter, Harms& harms);
    void splash(vec3 centre, const Weapon& weapon, Seat owner, Harms& harms);

    [[nodiscard]] bool can_hurt(Seat attacker, Seat victim) const;
    /// Returns the damage done to others.
    float deal(const Harms& harms, const Weapon& weapon, Seat attacker);
    /// By the level, and not by a weapon.
    void hurt(Seat victim, float damage, std::string_view cause);
    void die(Seat victim, std::string_view cause, std::optional<Seat> killer, const Weapon* weapon);
    void recover(Player& player) const;

    const Arena* arena_;
    Rules rules_;
    std::mt19937_64 random_;
    std::size_t first_enemy_seat_;
    std::vector<Player> players_;
    std::unique_ptr<World> world_;
    Waves waves_;
    std::vector<Spot> spawn_deck_;
    std::vector<Projectile> projectiles_;
    std::vector<Event> events_;
    std::int64_t steps_ = 0;
};

}  // namespace footfall::sim
