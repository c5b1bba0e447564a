#pragma once

#include "analyzer/findings/clues.hpp"
#include "analyzer/findings/jumps.hpp"
#include "analyzer/findings/spawns.hpp"

namespace footfall::findings {

/// One step on the way to the goal.
struct Stage {
    std::string name;
    Spot spot;
    std::int64_t runs = 0;  ///< That reached it.
    std::int64_t testers = 0;
    double median_s = session::unlogged;
    bool is_goal = false;
};

/// All that the detectors go by.
struct Case {
    const Play& play;
    const Clues& clues;
    std::span<const Gap> gaps;
    std::span<const SpawnUse> spawns;
    std::span<const ItemUse> items;
    std::span<const Stage> funnel;
};

/// What one detector found, or else why it stood aside.
struct Detection {
    std::vector<Finding> findings;
    std::string lack;  ///< "the log has no times"
};

inline constexpr const char* no_timed_tracks = "there are no positions with times";

// hazards.cpp
Detection find_hard_jumps(const Case& at);
Detection find_death_traps(const Case& at);
Detection find_spawn_kills(const Case& at);

// routes.cpp
Detection find_stuck(const Case& at);
Detection find_lost(const Case& at);
Detection find_out_of_bounds(const Case& at);
Detection find_shortcuts(const Case& at);
/// The checkpoints in the order that runs reached them, and then the goal.
std::vector<Stage> funnel_of(const Play& play);

// coverage.cpp
Detection find_unvisited(const Case& at);

// combat.cpp
Detection find_camping(const Case& at);
Detection find_dominant_weapon(const Case& at);
Detection find_ignored_weapons(const Case& at);

// complaints.cpp
Detection find_quit_spots(const Case& at);
Detection find_slow_frames(const Case& at);
Detection find_notes(const Case& at);

/// Whether some incidents are more than one tester's odd moment.
inline bool is_a_pattern(std::span<const Incident> incidents, const Play& play) {
    const std::int64_t testers = testers_in(incidents);
    return (testers >= 2 || incidents.size() >= 3) && 20 * testers >= play.testers();
}

double median_amount(std::span<const Incident> incidents);

}  // namespace footfall::findings
