#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analyzer/import/options.hpp"

/// What the names in a log say, whatever their letter case and style.
namespace footfall::import {

struct Meaning {
    /// Lower case, with nothing between words and no unit: "Player ID" gives "playerid".
    std::string plain;
    /// The same without wrappers such as "data.", and for the last part of a nested name alone.
    std::string unwrapped;
    std::string leaf;
    /// The name as it was, less its wrappers.
    std::string label;

    /// Which axis of a place it is. Rotations, velocities and the like are no place.
    std::optional<std::size_t> axis;
    /// Whether it names a whole place, as "position" and "victim_origin" do.
    bool whole_place = false;
    /// Whether it has a word such as "jump", "died" or "position".
    bool is_kind = false;
    /// Whose place: "victim" for "victim_position_x", and empty for "posX".
    std::string owner;
};

Meaning meaning_of(std::string_view name);

/// The kind that an array's or a file's name gives: "death" for "deaths" and "DeathPositions". It is empty for
/// names like "data", "path" and "players".
std::string kind_named(std::string_view name);

/// The role of each item in something called "players", "sessions" or the like, or of one called "player_2".
std::optional<Role> role_of_items(std::string_view name);
std::optional<Role> role_of_numbered(std::string_view name);

inline bool sounds_like_a_kind(std::string_view text) { return meaning_of(text).is_kind; }

/// How many of a time column's units make a second, if its name says.
std::optional<double> time_unit_named(std::string_view name);

std::string lower_cased(std::string_view text);

inline std::string_view trimmed(std::string_view text, std::string_view margin = " \t\r\n") {
    const std::size_t first = text.find_first_not_of(margin);
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(margin) - first + 1);
}

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }

/// Whether `word` is one of those in `list`, which has spaces between them.
bool among(std::string_view word, std::string_view list);

}  // namespace footfall::import
