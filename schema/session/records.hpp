#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "schema/session/frame.hpp"

/// The plain values that a session file holds. Ids count from 1 within one file, and 0 means none.
namespace footfall::session {

using SessionId = std::uint32_t;
using ActorId = std::uint32_t;
using LevelId = std::uint32_t;
using NameId = std::uint32_t;   ///< An event kind, a weapon, or the name of a field or a series.
using StateId = std::uint32_t;  ///< A movement state.

/// Stands for a number that wasn't logged, which SQL shows as NULL.
inline constexpr double unlogged = std::numeric_limits<double>::quiet_NaN();
inline constexpr Point nowhere{unlogged, unlogged, unlogged};

/// No time, coordinate or number along a track may be larger than this.
inline constexpr double max_magnitude = 1e12;

inline bool storable(double value) { return std::abs(value) <= max_magnitude; }

struct Session {
    SessionId id = 0;
    std::string uuid;
    std::string level;
    std::string build;
    std::string started_at;  ///< ISO 8601 UTC, or empty when a log doesn't say.
    bool finished = false;
    std::int64_t dropped = 0;  ///< Calls lost to a full queue.
    std::int64_t skipped = 0;  ///< Calls or rows that held nothing usable.
    Frame frame;
    LevelId level_id = 0;
    std::map<std::string, std::string> tags;
};

struct Actor {
    ActorId id = 0;
    SessionId session_id = 0;
    std::string name;
    std::string tester;
    std::string role;
    std::string team;
};

struct Sample {
    double t = unlogged;
    Point place{};
    double yaw = unlogged;
    double pitch = unlogged;
    StateId state = 0;
    /// Nothing joins this sample to the next: no line, no time.
    bool break_after = false;
};

struct Field {
    NameId name = 0;
    std::variant<double, std::string> value;
    bool operator==(const Field&) const = default;
};

struct Event {
    ActorId actor = 0;
    NameId kind = 0;
    NameId weapon = 0;
    ActorId other_actor = 0;
    double t = unlogged;
    Point place{};
    Point other_place = nowhere;
    double value = unlogged;
    std::vector<Field> fields;
};

}  // namespace footfall::session
