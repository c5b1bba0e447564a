#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "schema/map/map_file.hpp"

namespace footfall::client {

/// The side view looks along +Y, with +X to the right and +Z up, whatever gravity does.
enum class ViewMode : std::uint8_t { first, both, side };

inline std::optional<ViewMode> find_view(std::string_view name) {
    if (name == "first") return ViewMode::first;
    if (name == "side") return ViewMode::side;
    return name == "both" ? std::optional(ViewMode::both) : std::nullopt;
}

/// The one that the world's `view` key asks for.
inline ViewMode view_of(const map::MapFile& map) {
    return find_view(map.entities.front().text("view")).value_or(ViewMode::first);
}

}  // namespace footfall::client
