#pragma once

#include "game/sim/world.hpp"

/// Bots, and what they know of a level. Lengths are metres.
namespace footfall::bots {

using glm::vec3;

/// One way up that a body can stand in a level. Most levels have only one.
struct Stance {
    vec3 up{};
    vec3 gravity{};           ///< The level's own, while a body stands this way.
    bool zones_only = false;  ///< It holds only inside gravity zones.
};

/// The level's own comes first.
std::vector<Stance> stances_of(const sim::Arena& arena);

/// Whether a body at this point stands this way up.
bool holds_at(const Stance& stance, const sim::Arena& arena, vec3 point);

/// Where a body is taken off its feet: pads, teleporters, and whatever turns gravity from this stance.
std::vector<sim::Volume> throwers_of(const sim::Arena& arena, const Stance& stance);

/// A door that stays shut until something opens it.
struct Gate {
    /// Something that opens it.
    struct Switch {
        sim::Bounds bounds;
        bool shot = false;  ///< Otherwise it is touched.
    };

    const sim::Route* route = nullptr;
    std::vector<Switch> switches;

    [[nodiscard]] sim::Bounds shut() const { return route->bounds.moved(route->stops.front().offset); }
    [[nodiscard]] bool open(const sim::World& world) const;
};

std::vector<Gate> gates_of(const sim::Arena& arena);

/// A lift, a train, or a door that rises under whoever stands on it.
bool can_be_ridden(const sim::Arena& arena, const sim::Route& route);

}  // namespace footfall::bots
