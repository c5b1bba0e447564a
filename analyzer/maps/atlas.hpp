#pragma once

#include "analyzer/maps/stack.hpp"
#include "analyzer/maps/survey.hpp"
#include "analyzer/study/selection.hpp"

namespace footfall::maps {

/// Keeps surveys, plans and sheets between scenes, as they cost more than a layer does. For one thread at a time.
class Atlas {
public:
    /// Of all the study's sessions on the selection's level and builds.
    std::shared_ptr<const Survey> survey_for(const study::Study& study, const study::Selection& selection);

    /// Of the selection's latest stored level, or from the survey if it has none.
    std::shared_ptr<const Plan> plan_for(const study::Study& study, const study::Selection& selection);

    std::shared_ptr<const Sheet> sheet_for(const std::shared_ptr<const Plan>& plan, const Canvas& canvas,
                                           const Range& band);

private:
    /// The most recently used come last.
    template <class Key, class Value>
    using Shelf = std::vector<std::pair<Key, std::shared_ptr<const Value>>>;

    Shelf<std::string, Survey> surveys_;
    Shelf<std::string, Plan> plans_;
    Shelf<std::tuple<std::shared_ptr<const Plan>, study::Projection, Range>, Sheet> sheets_;
};

}  // namespace footfall::maps
