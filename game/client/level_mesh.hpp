#pragma once

#include "game/client/mesh.hpp"
#include "game/sim/world.hpp"

namespace footfall::client {

struct LevelMeshes {
    Mesh opaque;
    Mesh translucent;
    std::map<sim::EntityId, Mesh> movable;  ///< Platforms and props, where they are in the map.
};

/// Surfaces are coloured by what they do.
LevelMeshes level_meshes(const sim::Arena& arena);

}  // namespace footfall::client
