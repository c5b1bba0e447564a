#pragma once

#include "game/bots/link.hpp"

namespace footfall::bots {

/// Something in the level that is worth going to.
struct Landmark {
    enum class Kind : std::uint8_t { item, checkpoint, goal, gate_switch };

    Kind kind = Kind::item;
    sim::Bounds bounds;
    std::optional<Place> place;           ///< The ground that it is used from.
    const sim::Volume* volume = nullptr;  ///< Null for a switch.
    std::size_t gate = 0;                 ///< That a switch opens.
    bool shot = false;

    /// Null for any other kind.
    [[nodiscard]] const sim::Item* item() const {
        return kind == Kind::item ? &std::get<sim::effect::Pickup>(volume->effect).item : nullptr;
    }
};

/// How to get about a level, with the tuning that it is played under. It never changes once it is made, so any
/// matches on any threads can share it.
struct Atlas {
    /// `arena` must outlive it. Throws `FileError` for a level that is too large.
    explicit Atlas(const sim::Arena& arena);

    [[nodiscard]] const Ground& ground_of(AreaId area) const { return grounds[areas[area].ground]; }

    /// The ground under a body that stands, flies or swims, or failing that the nearest within `reach_m`.
    [[nodiscard]] std::optional<Place> locate(const sim::Runner& runner, const sim::Collision& collision,
                                              float reach_m) const;

    std::vector<Gate> gates;
    std::vector<Ground> grounds;
    std::vector<Area> areas;
    std::vector<Link> links;
    std::vector<Landmark> landmarks;
    /// All over the reachable ground, about two metres apart, in order of X.
    std::vector<Place> spots;
    /// Where a body that spawns dies, or finds no ground to walk on.
    std::vector<vec3> bad_spawns;
};

}  // namespace footfall::bots
