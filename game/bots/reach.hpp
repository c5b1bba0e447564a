#pragma once

#include "game/bots/atlas.hpp"

namespace footfall::bots {

/// Marks all that can be reached from `from`, by the ground, the links, and gates whose switches can be reached.
void spread_reach(Atlas& atlas, AreaId from);

/// Takes out each of the `optional` links that no landmark needs, and marks what is reachable afresh.
void drop_needless_links(Atlas& atlas, std::span<const AreaId> spawns, std::span<const std::size_t> optional);

/// A dead end has no way on to a spawn, a checkpoint, a switch, the goal, or a large part of the level.
void mark_dead_ends(Atlas& atlas, std::span<const AreaId> spawns);

void mark_traffic(Atlas& atlas, std::span<const AreaId> spawns, float speed_m_s);

[[nodiscard]] inline bool reachable(const Atlas& atlas, const Landmark& landmark) {
    return landmark.place && atlas.areas[landmark.place->area].reachable;
}

}  // namespace footfall::bots
