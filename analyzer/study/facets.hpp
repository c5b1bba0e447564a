#pragma once

#include "analyzer/study/study.hpp"

namespace footfall::study {

/// What a view of one level could ask for, whatever the present one does.
struct Facets {
    std::vector<std::string> builds;  ///< Oldest first.
    Values kinds;
    Values kinds_with_other_end;
    std::vector<std::string> numbers;
    /// Filter keys, and the values that they have. A key with very many values lists only some.
    std::vector<std::pair<std::string, Values>> keys;
    /// The keys that pick events alone, each with the kinds of event that have it.
    std::map<std::string, Values> event_fields;
    double longest_s = 0;

    bool operator==(const Facets&) const = default;
};

/// `level` is as a filter names it. Throws `ViewError` if it has no sessions to draw.
Facets facets_of(const Study& study, const std::string& level);

}  // namespace footfall::study
