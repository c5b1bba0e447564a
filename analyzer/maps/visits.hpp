#pragma once

#include "analyzer/maps/amounts.hpp"

/// The layers that count who came near each cell.
namespace footfall::maps {

/// With fewer visits than this, a place's risk is marked as too uncertain to tell.
inline constexpr std::uint32_t least_visits = 5;

/// Deaths near each cell, over the separate times that anyone came near it. A heat's total is its deaths.
std::vector<Heat> measure_risk(const study::Selection& selection, std::span<const Dot> deaths, const Stack& stack,
                               const Grid& grid);

/// The share of the testers who came near each cell. Walkable ground that none did is marked.
std::vector<Heat> measure_reach(const study::Selection& selection, const Stack& stack, const Grid& grid);

}  // namespace footfall::maps
