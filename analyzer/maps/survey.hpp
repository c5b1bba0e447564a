#pragma once

#include "analyzer/maps/lattice.hpp"
#include "analyzer/study/study.hpp"

namespace footfall::maps {

/// A quick look at where people went, whatever the filter, so that a picture keeps its frame and floors as the
/// filter changes. Sessions with no positions give their events' places instead.
struct Survey {
    std::vector<Spot> places;    ///< An even sample, of some tens of thousands at most.
    std::vector<Spot> standing;  ///< Those of them that weren't in the middle of a jump or a fall.
    study::Box fence;            ///< What lies outside this is a stray. Empty if there are no places.
    study::Box bounds;           ///< Of all but the strays.
};

/// The entries must share a frame.
Survey make_survey(std::span<const study::Entry* const> entries);

}  // namespace footfall::maps
