#include "schema/map/stored_level.hpp"

#include <set>

#include "schema/session/vocabulary.hpp"

namespace footfall::map {
namespace {

using session::Surface;

session::Point point(const glm::dvec3& place) { return {place.x, place.y, place.z}; }

/// Quake 3 names a place by a point. As a zone it reaches this many map units to each side.
constexpr double location_reach = 128;

/// The recorder takes names of up to 255 bytes.
std::string label(std::string_view text) { return std::string(text.substr(0, 255)); }

/// Quake 3 colours text with a caret and a digit.
std::string without_colour_codes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '^' && at + 1 < text.size() && text[at + 1] >= '0' && text[at + 1] <= '9') {
            ++at;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

std::optional<Surface> surface_of(const Blockout& blockout, const Block& block) {
    // A top-down shows the way through a door, and nothing that won't stay put.
    const std::string_view name = blockout.map.entities[block.entity].classname();
    if (name.starts_with("func_door") || name == "func_prop") return {};
    switch (block.contents) {
        case Contents::solid: return Surface::solid;
        case Contents::sky: return Surface::sky;
        case Contents::water: return Surface::water;
        case Contents::lava:
        case Contents::slime: return Surface::hazard;
        default: break;
    }
    return name == "trigger_hurt" ? std::optional(Surface::hazard) : std::nullopt;
}

void add_block(session::Level& level, const Block& block, Surface surface) {
    std::map<session::Vertex, std::uint32_t> indices;
    const auto index_of = [&](const glm::vec3& corner) {
        const session::Vertex vertex{corner.x + 0.0F, corner.y + 0.0F, corner.z + 0.0F};  // No negative zeros.
        const auto [found, added] = indices.emplace(vertex, static_cast<std::uint32_t>(level.vertices.size()));
        if (added) level.vertices.push_back(vertex);
        return found->second;
    };
    for (const Polygon& polygon : block.polygons) {
        for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
            const session::Triangle front{index_of(polygon.corners[0]), index_of(polygon.corners[i - 1]),
                                          index_of(polygon.corners[i])};
            level.triangles.push_back(front);
            if (!block.convex) level.triangles.push_back({front[0], front[2], front[1]});
        }
    }
    level.surfaces.resize(level.triangles.size(), surface);
}

void add_volume_labels(session::Level& level, const Blockout& blockout) {
    static const std::map<std::string_view, const char*> kinds{{"trigger_push", session::marker::pad},
                                                               {"trigger_teleport", session::marker::teleporter},
                                                               {"trigger_checkpoint", session::marker::checkpoint},
                                                               {"trigger_goal", session::marker::goal}};
    std::set<std::size_t> marked;
    for (const Block& block : blockout.blocks) {
        if (block.contents != Contents::trigger) continue;
        const Entity& entity = blockout.map.entities[block.entity];
        const Box box = bounds(block.polygons);
        if (entity.classname() == "trigger_zone" && !entity.text("name").empty()) {
            level.zones.push_back({label(entity.text("name")), point(box.min), point(box.max)});
        } else if (const auto kind = kinds.find(entity.classname());
                   kind != kinds.end() && marked.insert(block.entity).second) {
            level.markers.push_back({kind->second, label(entity.text("name")), point(box.centre())});
        }
    }
}

void add_point_markers(session::Level& level, const MapFile& map) {
    for (const Entity& entity : map.entities) {
        const std::string name(entity.classname());
        if (is_spawn(entity)) {
            level.markers.push_back({session::marker::spawn, "", point(feet_of(map, entity))});
        } else if (name == "info_teleport_destination" || name == "misc_teleporter_dest") {
            level.markers.push_back({session::marker::arrival, "", point(feet_of(map, entity))});
        } else if (is_pickup(entity)) {
            level.markers.push_back({session::marker::item, label(name), point(vector_of(map, entity, "origin"))});
        } else if (name == "target_location" && !entity.text("message").empty()) {
            const glm::dvec3 origin = vector_of(map, entity, "origin");
            level.zones.push_back({label(without_colour_codes(entity.text("message"))), point(origin - location_reach),
                                   point(origin + location_reach)});
        }
    }
}

}  // namespace

session::Level stored_level(const Blockout& blockout) {
    session::Level level;
    for (const Surface surface : {Surface::solid, Surface::sky, Surface::hazard, Surface::water}) {
        for (const Block& block : blockout.blocks) {
            if (surface_of(blockout, block) == surface) add_block(level, block, surface);
        }
    }
    add_point_markers(level, blockout.map);
    add_volume_labels(level, blockout);
    return level;
}

}  // namespace footfall::map
