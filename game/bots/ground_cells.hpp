#pragma once

#include <Recast.h>

#include <glm/mat3x3.hpp>

#include "game/bots/obstacles.hpp"

namespace footfall::bots {

/// Recast's area numbers. Those from `first_gate` on are the ground under each gate.
namespace footing {
inline constexpr unsigned char low = 1;
inline constexpr unsigned char water = 2;
inline constexpr unsigned char first_gate = 3;
inline constexpr unsigned char plain = RC_WALKABLE_AREA;
}  // namespace footing

/// Fills `cells` with where a body's feet can be: clear of walls, and of all that hurts or throws it. `to_recast`
/// turns the stance's up to Recast's +Y.
void find_ground_cells(const sim::Arena& arena, const Stance& stance, std::span<const Gate> gates,
                       const glm::mat3& to_recast, rcCompactHeightfield& cells);

}  // namespace footfall::bots
