#pragma once

#include "game/client/renderer.hpp"
#include "game/sim/runner.hpp"

namespace footfall::client {

/// From the runner's eye, tilted as it leans or runs on a wall.
Camera first_person_camera(const sim::Runner& runner, glm::ivec4 viewport);

/// From the side, with everything in front of the runner cut away. `focus` is the point that it centres on.
Camera side_camera(const sim::Runner& runner, glm::vec3 focus, glm::ivec4 viewport);

}  // namespace footfall::client
