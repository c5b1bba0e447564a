#pragma once

#include "game/client/drawing/mesh.hpp"
#include "game/sim/world.hpp"
#include "schema/session/level.hpp"

namespace footfall::client {

struct LevelMeshes {
    Mesh opaque;
    Mesh sky;  ///< Apart, as it casts no shadow.
    Mesh translucent;
    std::map<sim::EntityId, Mesh> movable;  ///< Platforms and props, where they are in the map.
};

/// Surfaces are coloured by what they do.
LevelMeshes level_meshes(const sim::Arena& arena);

/// Adds a triangle of a level that a session has stored.
void add_stored(LevelMeshes& meshes, const std::array<glm::vec3, 3>& corners, session::Surface surface);

}  // namespace footfall::client
