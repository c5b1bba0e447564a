#include "game/sim/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sim/world.hpp"

namespace footfall::sim {
namespace {

template <class Enum, std::size_t count>
Enum chosen(const map::MapFile& map, const char* key, const std::array<std::string_view, count>& names, Enum usual) {
    const map::Entity& world = map.entities.front();
    // Other games' maps may use the same key for something else.
    if (const auto value = named<Enum>(names, world.text(key)); value || !map.made_for_footfall)
        return value.value_or(usual);
    if (world.text(key).empty()) return usual;
    throw session::FileError(map.path, world.line,
                             fmt::format("the world's {} must be one of: {}", key, fmt::join(names, ", ")));
}

}  // namespace

bool has_goal(const Arena& arena) {
    return std::ranges::any_of(
        arena.layout.volumes, [](const Volume& volume) { return std::holds_alternative<effect::Goal>(volume.effect); });
}

Rules usual_rules(const Arena& arena) {
    const map::MapFile& map = arena.blockout.map;
    const bool laid_out = std::ranges::any_of(map.entities, [&](const map::Entity& entity) {
        return entity.classname().starts_with("weapon_") || (!map.made_for_footfall && map::is_pickup(entity));
    });
    return {chosen(map, "mode", mode_names, has_goal(arena) ? Mode::run : Mode::deathmatch),
            chosen(map, "rules", ruleset_names, laid_out ? Ruleset::placed : Ruleset::deck)};
}

}  // namespace footfall::sim
