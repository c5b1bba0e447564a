#pragma once

#include "game/client/drawing/renderer.hpp"
#include "game/sim/runner.hpp"

namespace footfall::client {

struct Lens {
    float width_deg = 100;  ///< Of a 16:9 picture. A wider one shows more to the sides.
    float zoom = 1;
};

/// From the runner's eye, tilted as it leans or runs on a wall.
Camera first_person_camera(const sim::Runner& runner, glm::ivec4 viewport, const Lens& lens = {});

/// One viewport for each person, in reading order. Three people get four, and the last shows the scores.
std::vector<glm::ivec4> split_screen(glm::ivec2 pixels, std::size_t people);

/// From the side, with everything in front of the runner cut away. `focus` is the point that it centres on.
Camera side_camera(const sim::Runner& runner, glm::vec3 focus, glm::ivec4 viewport);

}  // namespace footfall::client
