#pragma once

#include "analyzer/study/selection.hpp"

namespace footfall::study {

using Counts = std::map<std::string, std::int64_t>;

/// Everything in a study, counted.
struct Totals {
    std::int64_t actors = 0;
    std::int64_t testers = 0;
    std::int64_t positions = 0;
    std::int64_t dropped = 0;
    std::int64_t skipped = 0;
    std::int64_t unfinished = 0;
    Counts events;
};

/// Reads all the data, so it throws `FileError` if any is damaged.
Totals count_all(const Study& study);

/// Names the people, and counts the rest: "sam, ana, 3 bots".
std::string who_played(const Entry& entry);

/// Counts testers, keeping bots and enemies apart: "2 testers and 3 bots, pooled".
std::string how_many_played(const Selection& selection);

/// By all its members, whatever the rules.
double seconds_played(const Selection& selection);

/// What a reader should know before trusting these sessions, such as "1 unfinished session".
std::vector<std::string> data_warnings(std::span<const Entry* const> entries);

/// One session's warnings, and whether it is excluded.
std::vector<std::string> notes_on(const Entry& entry);

}  // namespace footfall::study
