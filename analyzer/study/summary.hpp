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
std::string who_played(std::span<const session::Actor* const> actors);

/// Counts testers, keeping bots and enemies apart: "2 testers, 3 bots".
std::string how_many_played(std::span<const session::Actor* const> actors);

/// What a reader should know before trusting these sessions, such as "1 unfinished session".
std::vector<std::string> data_warnings(std::span<const Entry* const> entries);

/// The picked events of each kind.
Counts count_events(const Selection& selection);

/// For each kind of event, how many there are with each weapon.
std::map<std::string, Counts> count_weapon_use(const Selection& selection);

}  // namespace footfall::study
