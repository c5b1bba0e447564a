#pragma once

#include "analyzer/findings/review.hpp"

namespace footfall::findings {

/// How far a finding is from one of its kind about this subject or at this place. Infinity if they aren't the same one.
double unlikeness(const Finding& finding, const std::string& subject, const Spot& spot);

/// Gives the review's findings their statuses, and adds those of its earlier builds that are owed one: all of the build
/// before, and any older that no build has retested since.
void trace_history(Review& review);

}  // namespace footfall::findings
