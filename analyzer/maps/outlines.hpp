#pragma once

#include "analyzer/maps/plan.hpp"

namespace footfall::maps {

/// The walls and ledges between a plan's patches. They come from the level's own upright faces, so they stay
/// straight and sharp at any size.
std::vector<Outline> trace_outlines(const Plan& plan, std::span<const Facet> facets);

}  // namespace footfall::maps
