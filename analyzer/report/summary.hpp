#pragma once

#include "analyzer/report/chapter.hpp"

namespace footfall::report {

/// The first page of a report on several levels. Each review has the chapter at its own index.
std::vector<Block> summary_of(std::span<const findings::Review> reviews, std::span<const Chapter> chapters);

}  // namespace footfall::report
