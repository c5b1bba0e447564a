#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "schema/session/frame.hpp"

namespace footfall::import {

/// What a column can mean.
enum class Role : std::uint8_t {
    x,
    y,
    z,
    t,
    kind,
    session,
    tester,
    build,
    level,
    yaw,
    pitch,
    state,
    weapon,
    role,
    team,
    actor,   ///< Which body a position is of, where that isn't the tester's own.
    started  ///< A date for the session, beside a time that has none.
};

inline constexpr std::array<std::string_view, 17> role_names{"x",      "y",     "z",     "t",     "kind",   "session",
                                                             "tester", "build", "level", "yaw",   "pitch",  "state",
                                                             "weapon", "role",  "team",  "actor", "started"};

inline std::string_view name_of(Role role) { return role_names[static_cast<std::size_t>(role)]; }
std::optional<Role> find_role(std::string_view name);

/// Text for some of the roles.
using ByRole = std::map<Role, std::string>;

enum class DecimalMark : std::uint8_t { point, comma };
enum class DateOrder : std::uint8_t { day_first, month_first };

/// A change to a level that lies the wrong way or is the wrong size.
struct Adjustment {
    /// The game's axis i is the level's axis `from[i]`, negated if `flipped[i]`, times `scale`.
    std::array<std::size_t, 3> from{0, 1, 2};
    std::array<bool, 3> flipped{};
    double scale = 1;

    [[nodiscard]] double factor(std::size_t axis) const { return flipped[axis] ? -scale : scale; }
    /// Such as "-x,z,y".
    [[nodiscard]] std::string axes() const;
    bool operator==(const Adjustment&) const = default;
};

/// Two opposite corners of a picture, along the two ground axes: x, y, x, y.
using Bounds = std::array<double, 4>;

struct LevelChoice {
    /// It may hold `{build}` and `{level}`.
    std::filesystem::path file;
    /// The build or level that it is for. Empty for all.
    std::string owner;
    bool operator==(const LevelChoice&) const = default;
};

/// How a game's logs are to be read. All of it is optional, and it can be saved for the next time.
struct Mapping {
    std::optional<session::Frame> frame;
    std::optional<double> metres_per_unit;
    std::string kind;      ///< Of rows that have none.
    std::string position;  ///< Which of several places in a row is the position.
    ByRole columns;        ///< An empty name keeps the role from every column.
    /// Kinds as the log spells them, in lower case, and what they mean.
    std::map<std::string, std::string> renames;
    std::string build;    ///< Of rows that have none.
    std::string pattern;  ///< What the names of folders and files say, as in `{build}/{tester}_*.csv`.
    std::optional<double> ticks_per_second;  ///< What a plain number in the time column counts.
    std::optional<DecimalMark> decimal_mark;
    std::optional<DateOrder> date_order;
    std::vector<LevelChoice> levels;
    std::optional<Bounds> bounds;
    Adjustment adjustment;
    bool operator==(const Mapping&) const = default;
};

struct Options {
    /// Files, folders, or patterns such as `logs/{build}/*.csv`. With none, the levels are attached to `out`.
    std::vector<std::filesystem::path> logs;
    std::filesystem::path out;
    /// Whether `out` may exist, and then gains only what it lacks.
    bool add = false;
    Mapping mapping;
};

}  // namespace footfall::import
