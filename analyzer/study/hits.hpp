#pragma once

#include "analyzer/study/events.hpp"

namespace footfall::study {

/// Tells which `hit` events count towards accuracy. It must be shown each member's in the order logged.
class Hits {
public:
    /// One blast hits all its victims at one time, and the one who fired it doesn't count.
    bool is_new_shot(const Happening& hit) {
        if (hit.event->other_actor == hit.event->actor) return false;
        const std::pair blast(hit.event->t, hit.event->weapon);
        const auto [last, is_first] = last_.try_emplace(hit.member, blast);
        return is_first || std::exchange(last->second, blast) != blast;
    }

private:
    std::unordered_map<const Member*, std::pair<double, session::NameId>> last_;
};

}  // namespace footfall::study
