#pragma once

#include <cstdint>
#include <optional>

#include "schema/map/map_file.hpp"

namespace footfall::map {

/// What a brush does to a player.
enum class Contents : std::uint8_t {
    solid,
    sky,      ///< Solid, and drawn as sky.
    clip,     ///< Stops bodies, not shots, and isn't seen.
    scenery,  ///< Seen, and stops nothing.
    water,
    lava,
    slime,
    trigger,  ///< The volume of a `trigger_*` entity.
};

/// Goes by the entity's class and the textures. Empty for what exists only for a map compiler.
std::optional<Contents> contents_of(const Entity& entity, const Brush& brush);
std::optional<Contents> contents_of(const Entity& entity, const Patch& patch);

}  // namespace footfall::map
