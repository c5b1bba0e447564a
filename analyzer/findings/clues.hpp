#pragma once

#include "analyzer/findings/clusters.hpp"
#include "analyzer/findings/flights.hpp"

namespace footfall::findings {

/// All that one pass over the tracks gives the detectors. Each list is in the order of the members.
struct Clues {
    static constexpr double footprint_m = 1;

    std::vector<Attempt> attempts;
    std::vector<Death> deaths;
    std::vector<Incident> stuck;
    std::vector<Incident> lost;
    std::vector<Incident> camps;
    std::vector<Incident> astray;
    std::vector<Incident> slow;
    std::vector<Incident> quits;
    std::set<CellId> footprints;                                ///< Only where the level is known.
    std::map<std::string, std::set<std::size_t>> zone_testers;  ///< Every zone has its set.
    double walked_m = 0;
};

Clues gather_clues(const Play& play);

}  // namespace footfall::findings
