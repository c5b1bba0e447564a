#pragma once

#include "analyzer/findings/play.hpp"

/// How each spawn and each item was used.
namespace footfall::findings {

/// A death this soon after a spawn gave no chance.
inline constexpr double spawn_kill_s = 3;

/// Its medians count lives that ended first, or were cut short. Each is NaN if under half got that far.
struct SpawnUse {
    Spot spot;
    maps::PlaceName place;
    std::int64_t lives = 0;
    std::int64_t testers = 0;
    double to_weapon_s = session::unlogged;
    double to_damage_s = session::unlogged;  ///< To the first that they took.
    double survival_s = session::unlogged;
    std::vector<Incident> spawn_kills;
};

struct ItemUse {
    std::string name;  ///< As logged.
    Spot spot;
    maps::PlaceName place;
    std::vector<Incident> pickups;
    /// The median time that it lay before someone took it. NaN if the game didn't log that, or nobody did.
    double untaken_s = session::unlogged;
    double between_s = session::unlogged;  ///< The median from one pickup to the next in a session.
};

/// The shortest survival first.
std::vector<SpawnUse> use_of_spawns(const Play& play);

/// The level's items, taken or not, and any others that were picked up. The most taken come first.
std::vector<ItemUse> use_of_items(const Play& play);

inline bool is_weapon(std::string_view item) { return item.starts_with("weapon"); }

/// A wait that ended in the thing awaited, or else was cut short.
struct Wait {
    double seconds = 0;
    bool ended = true;
};

/// Kaplan and Meier's median. NaN if the thing came in under half.
double median_wait(std::vector<Wait> waits);

}  // namespace footfall::findings
