#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace footfall::sim {

struct Arena;

enum class Mode : std::uint8_t { deathmatch, run, waves };
inline constexpr std::array<std::string_view, 3> mode_names{"deathmatch", "run", "waves"};

/// Where weapons come from: a deck, with regeneration, or the map's items, without.
enum class Ruleset : std::uint8_t { deck, placed };
inline constexpr std::array<std::string_view, 2> ruleset_names{"deck", "placed"};

struct Rules {
    Mode mode = Mode::deathmatch;
    Ruleset ruleset = Ruleset::deck;
    bool friendly_fire = false;  ///< Between the players of a run or of waves.
};

/// The value of an enumeration that has this name, among its names in order.
template <class Enum, std::size_t count>
std::optional<Enum> named(const std::array<std::string_view, count>& names, std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index < count ? std::optional(static_cast<Enum>(index)) : std::nullopt;
}

bool has_goal(const Arena& arena);

/// What the world's `mode` and `rules` keys say, or else what the map holds. Throws `FileError` for an unknown name.
Rules usual_rules(const Arena& arena);

}  // namespace footfall::sim
