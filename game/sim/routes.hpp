#pragma once

#include "game/sim/entity_keys.hpp"

namespace footfall::sim {

/// How a brush entity moves, with Quake's keys and defaults. Empty for one that never changes.
std::optional<Route> route_of(const EntityKeys& keys, const Bounds& bounds);

}  // namespace footfall::sim
