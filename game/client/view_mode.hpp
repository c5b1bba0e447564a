#pragma once

#include "game/sim/rules.hpp"
#include "schema/map/map_file.hpp"

namespace footfall::client {

/// The side view looks along +Y, with +X to the right and +Z up, whatever gravity does.
enum class ViewMode : std::uint8_t { first, both, side };
inline constexpr std::array<std::string_view, 3> view_names{"first", "both", "side"};

/// The one that the world's `view` key asks for.
inline ViewMode view_of(const map::MapFile& map) {
    return sim::named<ViewMode>(view_names, map.entities.front().text("view")).value_or(ViewMode::first);
}

}  // namespace footfall::client
