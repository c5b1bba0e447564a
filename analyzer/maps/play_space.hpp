#pragma once

#include "analyzer/maps/gaps.hpp"

namespace footfall::maps {

/// What a top-down shows in one cell.
struct Patch {
    float height_m = std::numeric_limits<float>::quiet_NaN();  ///< NaN inside walls and outside the level.
    session::Surface surface = session::Surface::solid;
    bool over_hazard = false;  ///< A floor in play beneath this one is a hazard.

    [[nodiscard]] bool open() const { return !std::isnan(height_m); }
};

/// Picks each cell's floor, given places that are known to be in play. In order of preference it is the
/// highest that can be walked to from them, the highest indoors that shares their air, and, if any of them
/// leads outdoors, the top. So roofs and the outside of a sealed level never hide anything.
std::vector<Patch> find_play_space(const Gaps& gaps, std::span<const Spot> in_play);

}  // namespace footfall::maps
