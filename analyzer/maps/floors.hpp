#pragma once

#include "analyzer/maps/gaps.hpp"

/// A level has floors where ground lies over ground. They are parted by level cuts, placed to separate as much of that
/// ground as they can while splitting as few flat surfaces as they can. A ramp belongs to one floor and then the next.
namespace footfall::maps {

/// The heights of the cuts, in rising order. None for a level of one floor.
std::vector<double> cuts_between_floors(const Gaps& play_space);

/// The same, from places where people stood. Each cut lies just under a floor, so that jumps stay with the one below.
std::vector<double> cuts_between_floors(std::span<const Spot> standing);

}  // namespace footfall::maps
