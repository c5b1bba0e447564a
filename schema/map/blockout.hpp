#pragma once

#include "schema/map/contents.hpp"
#include "schema/map/shapes.hpp"

namespace footfall::map {

inline constexpr std::size_t max_faces = 1'000'000;

struct Block {
    Contents contents = Contents::solid;
    std::size_t entity = 0;  ///< An index into `Blockout::map.entities`.
    bool convex = true;      ///< False for a patch's sheet of triangles.
    std::vector<Polygon> polygons;
};

/// A map's shapes and what each does, in map units. The game plays this, and sessions store it.
struct Blockout {
    MapFile map;  ///< Without what an export or a deathmatch leaves out.
    std::vector<Block> blocks;
    std::vector<std::string> warnings;
};

/// Throws `FileError`, with the line, for a brush that isn't closed or a map with nothing solid.
Blockout make_blockout(MapFile map);

/// Maps place things by a point this far above the feet.
inline constexpr double origin_above_feet = 24;

/// Where a point entity's feet are.
glm::dvec3 feet_of(const MapFile& map, const Entity& entity);

/// The bits of its `spawnflags`.
unsigned flags_of(const MapFile& map, const Entity& entity);

bool is_spawn(const Entity& entity);
bool is_pickup(const Entity& entity);

}  // namespace footfall::map
