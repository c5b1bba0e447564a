#pragma once

#include "game/playtest/entries.hpp"
#include "game/sim/match.hpp"

namespace footfall::playtest {

inline constexpr int samples_per_second = 20;
inline constexpr int steps_per_sample = sim::steps_per_second / samples_per_second;
static_assert(sim::steps_per_second % samples_per_second == 0);

/// Turns what happens in one match into entries. The players' seats must have joined; enemies join as they spawn.
class MatchLog {
public:
    /// Call once before the first step, and after each.
    void record(const sim::Match& match);

    /// Call after `Match::end`.
    void finish(const sim::Match& match);

    std::vector<entry::Any> entries;  ///< For the caller to take.

private:
    void record_event(const sim::Match& match, const sim::Event& event);
    void record_pose(const sim::Match& match, sim::Seat seat, glm::vec3 feet, bool ends_track = false);

    int enemies_ = 0;
};

}  // namespace footfall::playtest
