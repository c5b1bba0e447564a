#pragma once

#include "analyzer/findings/detectors.hpp"
#include "analyzer/maps/atlas.hpp"

namespace footfall::findings {

/// All that the detectors make of one build of one level. It points into the study.
struct Audit {
    std::shared_ptr<const study::Selection> selection;  ///< With no rules. Every incident's member is one of its.
    std::shared_ptr<const maps::Plan> plan;
    std::vector<Finding> findings;  ///< The highest score first.
    std::vector<Gap> gaps;
    std::vector<SpawnUse> spawns;
    std::vector<ItemUse> items;
    std::vector<Stage> funnel;
    std::map<Kind, std::string> stood_aside;          ///< And why.
    std::map<Kind, std::vector<Incident>> incidents;  ///< Each kind's evidence, whether or not it made a finding.
    std::map<std::string, std::int64_t> zone_testers;
    bool is_match = false;

    [[nodiscard]] std::string build() const;
};

/// Rules on place and time narrow the evidence. Others don't apply.
Audit audit(const study::Study& study, const study::Selection& picked, maps::Atlas& atlas);

}  // namespace footfall::findings
