#pragma once

#include "analyzer/maps/gaps.hpp"

namespace footfall::maps {

/// Keeps the gaps that belong on a plan, given places that are known to be in play. Those are the gaps that can be
/// walked to from such a place or from reachable ground, and broad floors that a lift or a leap might lead to.
/// Roofs, beams, the tops of walls and the outside of a sealed level are dropped.
///
/// It marks as walkable the level's reachable ground, or if it has none, the safe floors that can be walked to.
Gaps find_play_space(const Gaps& gaps, std::span<const Spot> in_play);

}  // namespace footfall::maps
