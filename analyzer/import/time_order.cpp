#include "analyzer/import/time_order.hpp"

#include <fmt/core.h>

#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {

std::vector<std::string> settle_order(const Log& log, const TimeOrder& order, Lessons& lessons) {
    const Tracks::Tally& tally = order.tally;
    std::vector<std::string> warnings;
    if (tally.steps == 0 && tally.backwards == 0 && tally.spread > 0 && log.entry.records == 0) lessons.untimed = true;
    if (log.lessons.untimed) warnings.emplace_back("the time never moves on, so presence counts samples");
    if (log.lessons.sorted) warnings.emplace_back("the positions weren't in time order, and were sorted");
    if (tally.backwards == 0) return warnings;
    // In a shuffled log, many of the steps back pass for new sessions.
    const bool jumbled = tally.backwards > 2 && (tally.backwards + order.sessions) * 5 > tally.samples;
    // A clock that starts again within a named session, as at each round, must keep its order.
    const bool named = log.survey.roles.contains(Role::session) || log.file.labels.contains(Role::session);
    const bool sortable = order.dated || (named && (jumbled || tally.restarts == 0));
    if (sortable && tally.samples <= max_sorted_samples) {
        lessons.sorted = true;
    } else if (jumbled) {
        throw Refusal(
            "the positions aren't in time order, so the time spent at each can't be told; sort the rows by "
            "time, or name a column that tells players or sessions apart with --column tester=NAME or "
            "--column session=NAME",
            tally.first_backwards_line);
    } else {
        warnings.push_back(fmt::format("the clock goes back {}, first at line {}; the tracks break there",
                                       study::counted(tally.backwards, "time"), tally.first_backwards_line));
    }
    return warnings;
}

}  // namespace footfall::import
