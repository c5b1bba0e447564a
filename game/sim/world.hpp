#pragma once

#include "game/sim/platform.hpp"
#include "game/sim/player.hpp"
#include "game/sim/props.hpp"

namespace footfall::sim {

/// A level made ready to play. It never changes, so any matches on any threads can share it.
struct Arena {
    /// Throws `FileError` if the map can't be played.
    Arena(map::Blockout shapes, const Tuning& numbers, Armoury arms)
        : blockout(std::move(shapes)),
          tuning(numbers),
          armoury(std::move(arms)),
          layout(make_layout(blockout, tuning, armoury)) {}

    map::Blockout blockout;
    Tuning tuning;
    Armoury armoury;
    Layout layout;
};

/// A liquid that a body is in.
struct Immersion {
    Depth depth = Depth::dry;
    effect::Liquid liquid;
    bool in_flood = false;  ///< Up to the waist or deeper.
};

/// All of a level that changes in play: platforms, props, wiring, gravity and the flood.
class World {
public:
    /// `arena` must outlive this.
    World(const Arena& arena, std::size_t seats);

    /// Moves everything one step, and carries and pushes the players. Returns who was crushed, and how badly.
    std::vector<std::pair<Seat, float>> step(std::span<Player> players);

    /// Passes on the signals that are due. Call it after the players have moved.
    void run_wiring(std::span<const Player> players, std::vector<Event>& events);

    /// A player touches an entity, or kills an enemy. Returns whether it fired.
    bool touch(EntityId entity, Seat seat) { return wiring_.use(entity, seat); }

    /// Sets off the doors, lifts and buttons that a body is near, on or against.
    void press_platforms(const Body& body, Seat seat, std::vector<Event>& events);

    /// A shot or a blast reaches an entity. Returns whether that set a door or a button going.
    bool strike(EntityId entity, vec3 point, vec3 knockback, Seat seat);

    /// Returns how many seconds it had lain there.
    float take_pickup(EntityId entity, Seat seat, float return_s);

    void restore(float flood_m, vec3 gravity);

    /// Puts platforms and wiring back as they began, under `gravity`. From then on nothing is removed, and props and
    /// the flood keep still, so that one try at a move leaves nothing behind for the next.
    void rehearse(vec3 gravity);

    /// Whether the wiring has reached an entity yet.
    [[nodiscard]] bool triggered(EntityId entity) const { return reached_[entity]; }
    /// Null for an entity that is none, or has been removed.
    [[nodiscard]] const Platform* platform(EntityId entity) const;

    [[nodiscard]] vec3 gravity() const { return gravity_; }
    [[nodiscard]] vec3 gravity_at(vec3 point) const;
    [[nodiscard]] Immersion immersion(const Runner& runner) const;
    [[nodiscard]] std::optional<float> flood_m() const { return flood_m_; }

    /// False for what has been removed or taken, and for a teleporter that is waiting to be triggered.
    [[nodiscard]] bool active(const Volume& volume) const;
    [[nodiscard]] vec3 velocity_of(EntityId entity) const;
    /// What takes an entity's brushes from the map to where they are now. Empty once it has been removed.
    [[nodiscard]] std::optional<glm::mat4> pose(EntityId entity) const;

    [[nodiscard]] const Collision& collision() const { return collision_; }
    [[nodiscard]] const Mover& mover() const { return mover_; }
    [[nodiscard]] const Props& props() const { return props_; }

private:
    void place_platforms();
    /// Returns whether the entity fired or moved.
    bool use(EntityId entity, Seat seat);
    void move_platform(Platform& platform, std::span<Player> players, std::vector<std::pair<Seat, float>>& crushed);
    [[nodiscard]] std::optional<Capsule> displaced(const Body& body, const Platform& platform, vec3 motion) const;

    const Arena& arena_;
    Collision collision_;
    Mover mover_;
    Props props_;
    Wiring wiring_;
    std::map<EntityId, Platform> platforms_;
    std::vector<const Volume*> liquids_;
    std::vector<const Volume*> gravity_zones_;
    /// For each entity, the step at which a pickup returns, or until which a teleporter is on.
    std::vector<std::int64_t> timers_;
    std::vector<bool> reached_;
    std::int64_t now_ = 0;
    vec3 gravity_;
    std::optional<float> flood_m_;
    bool flooding_ = false;
    bool rehearsing_ = false;
};

}  // namespace footfall::sim
