#pragma once

#include "analyzer/findings/audit.hpp"

namespace footfall::findings {

/// One level's latest build, set against the one before.
struct Review {
    std::string level;
    study::Filter filter;                     ///< It picks the latest build's sessions.
    std::set<std::filesystem::path> folders;  ///< Of all the level's sessions. Their study files keep its rulings.
    Audit latest;
    std::vector<Audit> earlier;  ///< The newest first.
    /// Ranked. Those that want attention come first, then those marked intended or ignore, then the earlier build's.
    std::vector<Finding> findings;
    std::vector<std::string> notes;  ///< Sentences on what wasn't looked for, or isn't listed.

    [[nodiscard]] const Audit& audit_of(const Finding& finding) const {
        return finding.age == 0 ? latest : earlier[finding.age - 1];
    }
    /// " against v1", or nothing.
    [[nodiscard]] std::string against() const { return earlier.empty() ? "" : " against " + earlier.front().build(); }
};

/// The builds of its level that were played before the latest that the selection has, the newest first.
std::vector<std::string> builds_before(const study::Study& study, const study::Selection& selection);

/// Of the one level that the filter picks. It points into the study. Throws as `study::select` does.
Review review_level(const study::Study& study, const study::Filter& filter, maps::Atlas& atlas,
                    const std::stop_token& stop = {});

/// Of every level that the filter picks anything on, the most played first. Throws `ViewError` if there is none.
std::vector<Review> review_all(const study::Study& study, const study::Filter& filter,
                               const std::stop_token& stop = {});

/// Gives the findings the designer's decisions, and ranks them.
void apply_rulings(Review& review, std::span<const study::Ruling> rulings);

/// A sentence for each level that the study's rulings name and no session is on.
std::vector<std::string> stray_rulings(const study::Study& study);

/// Replaces the finding's own ruling. With no decision and no comment, it leaves none.
void rule_on(std::vector<study::Ruling>& rulings, const std::string& level, const session::Frame& frame,
             const Finding& finding);

/// All the levels' findings in one order.
std::vector<std::pair<const Review*, const Finding*>> ranked(std::span<const Review> reviews);

}  // namespace footfall::findings
