#pragma once

#include "analyzer/compare/regions.hpp"

namespace footfall::compare {

enum class Outcome : std::uint8_t { changed, no_clear_change, too_few };
inline constexpr std::array outcome_names{"changed", "no_clear_change", "too_few"};

struct Verdict {
    Outcome outcome = Outcome::too_few;
    std::string headline;
    std::vector<Region> regions;  ///< Those that are proven.
    std::vector<Region> seen;     ///< If there are none: the largest differences.
    /// How large a change could have been missed, or how many testers it would take, and then the groups' notes.
    std::vector<std::string> notes;
    std::string method;

    /// The regions to number and list: those that are proven, or else those that were seen.
    [[nodiscard]] const std::vector<Region>& listed() const { return regions.empty() ? seen : regions; }
};

/// `scene` is the view's picture of `groups.sides`.
Verdict judge(const Groups& groups, const study::View& view, const maps::Scene& scene);

}  // namespace footfall::compare
