#pragma once

#include <array>

#include "game/client/drawing/mesh.hpp"
#include "game/sim/armoury.hpp"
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

/// Players differ by seat, and keep clear of the enemies' reds and purples.
glm::vec3 seat_colour(std::size_t seat);

/// An enemy has dark armour, horns and a glowing visor. `weapon` may be null.
void add_figure(Mesh& mesh, const FigurePose& pose, glm::vec3 colour, const sim::Weapon::Look* weapon, bool enemy);

/// A gun's sights are this far above its grip.
float sight_height_m(const sim::Weapon::Look& look);
void add_gun(Mesh& mesh, const glm::mat4& grip, const sim::Weapon::Look& look);
glm::vec3 muzzle(const glm::mat4& grip, const sim::Weapon::Look& look);

/// A pickup, shaped by what it gives.
void add_item(Mesh& mesh, const glm::mat4& pose, const sim::Item& item, const sim::Armoury& armoury);

void add_beam(Mesh& mesh, glm::vec3 from, glm::vec3 to, float radius_m, glm::vec3 colour);

/// A glowing, tumbling cube: a spark or a fragment.
void add_spark(Mesh& mesh, glm::vec3 centre, float radius_m, float spin_deg, glm::vec3 colour,
               Finish finish = Finish::glow);

}  // namespace footfall::client
