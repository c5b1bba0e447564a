#pragma once

#include "analyzer/study/tracks.hpp"

namespace footfall::study {

/// A zone may be several boxes of one name, which may overlap.
using Zones = std::map<std::string, std::vector<Box>>;

/// Those of the selection's level, if it has one.
Zones zones_of(const Selection& selection);

/// The weight that the filter keeps of the samples in any of the boxes. The stretch needs its heights.
double seconds_within(std::span<const Box> boxes, const Stretch& stretch);

}  // namespace footfall::study
