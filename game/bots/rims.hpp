#pragma once

#include "game/bots/atlas.hpp"

namespace footfall::bots {

/// A point on the border of the ground, or under a ledge, where a link may start or end.
struct Rim {
    Place place;
    vec3 up{};
    vec3 outwards{};
    bool open = false;  ///< It faces a drop or a pad, and not a wall.
};

/// About a stride apart, in order of X. The hollows that Recast finds inside thick brushes have none.
std::vector<Rim> rims_of(const Atlas& atlas, const sim::Arena& arena, const sim::World& world);

/// Those whose X is within `reach_m` of the point's.
std::span<const Rim> rims_near(std::span<const Rim> rims, vec3 point, float reach_m);

/// A link that takes off at `from` for `target`, with as much run-up as the ground there has.
Link link_from(const Atlas& atlas, const Rim& from, vec3 target, Move move, float speed_m_s);

/// A little inside the rim, on from where a body that comes from `from` crosses it.
vec3 landing_on(const Atlas& atlas, const Rim& rim, vec3 from);

}  // namespace footfall::bots
