#pragma once

#include "analyzer/maps/sheet.hpp"

namespace footfall::maps {

/// Fills in a sheet's lattice, patches, solids and bounds as an X-ray from the side, with ground axis `across` across
/// the page: the more open space lies along a line of sight, the greater its shade. The plan must have geometry.
void look_across(Sheet& sheet, const Plan& plan, std::size_t across, const Range& band);

}  // namespace footfall::maps
