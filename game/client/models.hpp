#pragma once

#include <array>

#include "game/client/mesh.hpp"
#include "game/sim/runner.hpp"

/// The things that move, each made of boxes.
namespace footfall::client {

/// A frame at `place` whose +X is `aim`'s direction, +Y its left and +Z its up, all turned by `frame`.
glm::mat4 pose_at(glm::vec3 place, sim::Aim aim, glm::quat frame = {1, 0, 0, 0});

/// Where a figure's parts are. Each limb hangs along its frame's -Z, and the head and the gun arm point along +X.
struct FigurePose {
    glm::mat4 torso;
    glm::mat4 head;
    glm::mat4 gun_arm;
    glm::mat4 free_arm;
    std::array<glm::mat4, 2> thighs;
    std::array<glm::mat4, 2> shins;
};

/// `stride_m` is how far the runner has come on foot, which swings the limbs.
FigurePose figure_pose(const sim::Runner& runner, float stride_m);

void add_figure(Mesh& mesh, const FigurePose& pose, std::size_t seat, std::size_t weapon);

/// The grip of a gun seen from its holder's eye. `kick` runs from 1 at the shot to 0.
glm::mat4 held_grip(const glm::mat4& eye, float kick);
void add_gun(Mesh& mesh, const glm::mat4& grip, std::size_t weapon);
glm::vec3 muzzle(const glm::mat4& grip);

void add_beam(Mesh& mesh, glm::vec3 from, glm::vec3 to, float radius_m, glm::vec3 colour);

/// A glowing, tumbling cube: a pickup, a rocket, a spark or a blast.
void add_spark(Mesh& mesh, glm::vec3 centre, float radius_m, float spin_deg, glm::vec3 colour,
               Finish finish = Finish::glow);

}  // namespace footfall::client
