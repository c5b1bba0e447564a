#pragma once

#include "game/client/mesh.hpp"
#include "game/sim/command.hpp"

/// The things that move, each made of boxes.
namespace footfall::client {

/// A frame at `place` whose +X is `aim`'s direction, +Y its left and +Z its up.
glm::mat4 pose_at(glm::vec3 place, sim::Aim aim);

void add_figure(Mesh& mesh, glm::vec3 feet, sim::Aim aim, std::size_t seat, std::size_t weapon);

/// `eye` is the holder's. `kick` runs from 1 at the shot to 0.
void add_gun(Mesh& mesh, const glm::mat4& eye, std::size_t weapon, float kick);

glm::vec3 muzzle(const glm::mat4& eye);

/// `strength` runs from 1 at the shot to 0.
void add_tracer(Mesh& mesh, glm::vec3 from, glm::vec3 to, float strength);

}  // namespace footfall::client
