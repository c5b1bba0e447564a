#pragma once

#include "analyzer/findings/review.hpp"
#include "analyzer/report/aliases.hpp"
#include "analyzer/report/report.hpp"

namespace footfall::report {

/// All that a report says of one level.
struct Chapter {
    std::vector<Block> blocks;
    std::string not_compared;  ///< Why A and B, if there are any, can't be set against each other here.

    // For the summary of several levels.
    std::int64_t deaths = 0;
    std::string verdict;                      ///< A sentence or two, if it was compared.
    std::optional<figure::Artwork> overview;  ///< Half as wide as the text.
};

/// The study, the review and the request already have their names hidden.
Chapter write_chapter(const study::Study& study, const findings::Review& review, const Request& request,
                      const Aliases& aliases, const std::stop_token& stop);

}  // namespace footfall::report
