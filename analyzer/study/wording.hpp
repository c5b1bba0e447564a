#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "schema/session/frame.hpp"

/// How numbers and lists read, the same in pictures, tables and messages.
namespace footfall::study {

/// "12,345"
std::string with_commas(std::int64_t number);

/// "1 session", "1,200 sessions". The plural adds an s unless one is given.
std::string counted(std::int64_t number, std::string_view one, std::string_view many = {});

/// "45 s", "3 min 20 s", "2 h 5 min"
std::string duration_text(double seconds);

/// "3:20", "1:05:00", or with tenths, "3:20.4"
std::string clock_text(double seconds, bool with_tenths = false);

/// The least length of time, of those that a clock's face makes round, that is not below `seconds`.
double round_duration_up(double seconds);

/// "2027-01-02 15:16", from a session's start.
std::string date_text(const std::string& started_at);

/// A length as the game's own coordinate, to about a centimetre.
std::string coordinate_text(const session::Frame& frame, double metres);

/// At most three significant digits, and no exponent for anything a level could measure.
std::string short_number(double value);

/// "a, b, c", ending in "and 4 more" past `most`.
std::string listed(const std::vector<std::string>& items, std::size_t most = 12);

/// "shot 1,200, jump 80", the commonest first, or "none".
std::string counts_text(const std::map<std::string, std::int64_t>& counts);

/// "37%"
std::string percent_text(double share);

/// With its first letter in upper case.
std::string capitalised(std::string text);

/// ". Did you mean NAME?" for the one of `known` that `word` is likely a slip for, or else nothing.
std::string did_you_mean(const std::string& word, const std::vector<std::string>& known);

/// What stands for a level or build that has no name.
inline std::string or_unnamed(const std::string& name) { return name.empty() ? "unnamed" : name; }

}  // namespace footfall::study
