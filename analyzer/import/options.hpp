#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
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
    team
};

inline constexpr std::array<std::string_view, 15> role_names{"x",       "y",      "z",      "t",     "kind",
                                                             "session", "tester", "build",  "level", "yaw",
                                                             "pitch",   "state",  "weapon", "role",  "team"};

/// What a plain number in the time column counts, going by the column's name.
enum class TimeUnit : std::uint8_t { seconds, milliseconds, spreadsheet_days };
enum class DecimalMark : std::uint8_t { point, comma };
enum class DateOrder : std::uint8_t { day_first, month_first };

/// What a user can say about logs. All but the files is optional.
struct Options {
    std::vector<std::filesystem::path> logs;
    std::filesystem::path out;
    std::optional<session::Frame> frame;
    std::string kind;             ///< Of rows that have none.
    std::string position_prefix;  ///< Which of several places in a row is the position.
    std::map<Role, std::string> columns;
    std::filesystem::path level;
    std::string build;  ///< Of rows that have none.
    std::optional<DecimalMark> decimal_mark;
    std::optional<DateOrder> date_order;
};

/// The log could be read in more than one way, or in none. The message names the option that settles it;
/// the importer adds the file and the line.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace footfall::import
