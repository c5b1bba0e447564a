#pragma once

#include "analyzer/findings/review.hpp"
#include "analyzer/study/breakdown.hpp"

namespace footfall::report {

/// A few sentences on how the level played, whether or not anything was wrong with it.
std::vector<std::string> brief_of(const findings::Review& review, const study::Selection& selection,
                                  const study::Breakdown& counts);

}  // namespace footfall::report
