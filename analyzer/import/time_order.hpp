#pragma once

#include "analyzer/import/log.hpp"
#include "analyzer/import/tracks.hpp"

namespace footfall::import {

/// How a log's clock ran, in one whole reading.
struct TimeOrder {
    Tracks::Tally tally;
    std::int64_t sessions = 0;
    bool dated = false;
};

/// Adds to `lessons` that the log must be read again sorted, or without its time, and returns what to warn of.
/// Throws `Refusal` if its positions are jumbled and can't be sorted.
std::vector<std::string> settle_order(const Log& log, const TimeOrder& order, Lessons& lessons);

}  // namespace footfall::import
