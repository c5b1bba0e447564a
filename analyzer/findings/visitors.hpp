#pragma once

#include "analyzer/findings/finding.hpp"

namespace footfall::findings {

/// Who came near a place.
struct Visitors {
    std::int64_t testers = 0;
    std::int64_t visits = 0;
    double seconds = 0;
};

/// One for each spot, from one pass over the tracks.
std::vector<Visitors> count_visitors(const study::Selection& selection, std::span<const Spot> spots, double radius_m);
/// One for the middle of each group.
std::vector<Visitors> count_visitors(const study::Selection& selection, std::span<const std::vector<Incident>> groups,
                                     double radius_m);

}  // namespace footfall::findings
