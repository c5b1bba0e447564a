#pragma once

#include "analyzer/import/survey.hpp"

namespace footfall::import {

/// What only the whole of a log can show. When a reading learns one of these, the import starts again with it.
struct Lessons {
    std::optional<DecimalMark> decimal_mark;
    std::optional<DateOrder> date_order;
    bool sorted = false;   ///< Its positions must be put in time order.
    bool untimed = false;  ///< Its time never moves, so presence must count samples.
    bool operator==(const Lessons&) const = default;
};

/// A log, and all that is known of it before a reading.
struct Log {
    LogFile file;
    Survey survey;
    Lessons lessons;
    /// As it will be noted. If it was imported before, `records` and `sessions` are what that took.
    session::ImportedLog entry;
};

}  // namespace footfall::import
