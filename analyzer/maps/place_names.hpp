#pragma once

#include "analyzer/maps/canvas.hpp"
#include "analyzer/maps/plan.hpp"

namespace footfall::maps {

struct PlaceName {
    std::string zone;    ///< Empty if it is in none.
    std::string phrase;  ///< "at Long Gap", "near the quad on floor 2", or "around X 512, Y 64".
};

/// For a place on a canvas, between these heights: its smallest zone on any of the plans, or else the nearest item or
/// marker, or else its coordinates. `floor` is 0 where there is only one.
PlaceName name_place(std::span<const Plan* const> plans, const Canvas& canvas, const Spot& spot, const Range& heights,
                     int floor, std::string_view itself = {});

/// For a place in ground space where someone stood. It isn't named after a marker whose kind or name is `itself`.
PlaceName name_place(const Plan& plan, const Spot& spot, std::string_view itself = {});

/// An item's class in plain words: "rocketlauncher" for "weapon_rocketlauncher".
std::string item_name(std::string classname);

}  // namespace footfall::maps
