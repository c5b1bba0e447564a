#pragma once

#include "analyzer/maps/sheet.hpp"

namespace footfall::compare {

/// How the ground of one sheet differs from an earlier one's.
struct GeometryDiff {
    maps::Outlines added;
    maps::Outlines removed;  ///< Or walled over.
    maps::Outlines raised;
    maps::Outlines lowered;
};

/// Empty unless both have geometry. Seen from the side, it is the open space that is added or removed.
GeometryDiff diff_geometry(const maps::Sheet& before, const maps::Sheet& after, bool from_above);

}  // namespace footfall::compare
