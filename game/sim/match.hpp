#pragma once

#include <random>

#include "game/sim/weapons.hpp"
#include "game/sim/world.hpp"

namespace footfall::sim {

struct Rocket {
    vec3 place{};
    vec3 direction{};
    Seat owner = 0;
    const Weapon* weapon = nullptr;
    float flown_m = 0;
};

/// Commands in, state and events out. The same seed and commands give the same match on the same binary.
/// match.cpp has its players' lives, touch.cpp what the level does to them, and combat.cpp what they do to each other.
class Match {
public:
    /// `arena` must outlive the match. Everyone has spawned by the time this returns: seat 0 at `first_spot`, if
    /// that is given and has room.
    Match(const Arena& arena, std::size_t seats, std::uint64_t seed, std::optional<Spot> first_spot = {});

    /// One command for each seat.
    void step(std::span<const Command> commands);

    /// Reports the jumps still in the air, as the events of a last, empty step.
    void end();

    /// Hurts and throws players and props, less with distance, and not through walls.
    void explode(vec3 centre, const Weapon& weapon, Seat owner);

    [[nodiscard]] const Arena& arena() const { return *arena_; }
    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] std::span<const Player> players() const { return players_; }
    [[nodiscard]] std::span<const Rocket> rockets() const { return rockets_; }
    /// What happened in the latest step.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] double time_s() const { return static_cast<double>(steps_) / steps_per_second; }

private:
    struct Trace {
        vec3 end{};
        std::optional<Seat> victim;
        std::optional<EntityId> entity;
    };

    Event& report(Event::Kind kind, Seat seat);
    Spot next_spawn();
    void spawn(Seat seat, const Spot& spot);
    void respawn(Seat seat);
    void move(Seat seat, const Command& command);
    void end_flight(Seat seat, std::string_view outcome);
    void hurt(Seat victim, float damage, std::string_view cause, std::optional<Seat> attacker = {},
              const char* weapon = nullptr);

    void touch_level(Seat seat);
    void soak(Seat seat);
    /// Returns false if the body is no longer where it was.
    bool touch(Seat seat, const Volume& volume, bool entering);
    void reach_checkpoint(Seat seat, EntityId entity, const effect::Checkpoint& checkpoint);
    void reach_goal(Seat seat, EntityId entity);

    void fire(Seat seat);
    void fly_rockets();
    [[nodiscard]] Trace trace(vec3 from, vec3 direction, float range_m, Seat shooter) const;
    /// Returns the damage done.
    float hit(Seat victim, float damage, vec3 knockback, const Weapon& weapon, Seat attacker);

    const Arena* arena_;
    std::mt19937_64 random_;
    std::unique_ptr<World> world_;
    std::vector<Player> players_;
    std::vector<Spot> spawn_deck_;
    std::vector<Rocket> rockets_;
    std::vector<Event> events_;
    std::int64_t steps_ = 0;
};

}  // namespace footfall::sim
