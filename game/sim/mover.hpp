#pragma once

#include "game/sim/collision.hpp"

namespace footfall::sim {

/// What a body stands on.
struct Ground {
    float height_m = 0;  ///< Of the point that it touches, which on an edge is above the feet.
};

struct Body {
    glm::vec3 feet{};
    glm::vec3 velocity{};  ///< Level while there is ground.
    std::optional<Ground> ground;
};

/// Moves a body by its velocity for one step: along walls, up steps, down slopes and onto the ground.
/// It decides nothing about what the player wants.
void move_body(Body& body, const Collision& collision, const Tuning& tuning);

/// Puts a body at `feet`, or at the nearest place outside any solid, at rest and in the air.
Body place_body(glm::vec3 feet, const Collision& collision);

}  // namespace footfall::sim
