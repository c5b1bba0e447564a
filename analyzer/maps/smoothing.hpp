#pragma once

#include "analyzer/maps/heat.hpp"
#include "analyzer/maps/walls.hpp"

namespace footfall::maps {

/// How many cells a Gaussian of this sigma reaches to each side.
std::size_t smoothing_reach(double radius_m, double cell_m);

/// Spreads each cell by a Gaussian. What meets a wall or the lattice's rim is reflected, so the total is conserved,
/// nothing leaks, and an even crowd stays even right up to a wall.
void smooth(Heat& heat, double radius_m, const Walls& walls);

}  // namespace footfall::maps
