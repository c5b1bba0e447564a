#include "game/client/models.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "game/sim/weapons.hpp"

namespace footfall::client {
namespace {

using glm::mat4;
using glm::vec3;

constexpr vec3 dark(0.20, 0.22, 0.26);
constexpr std::array seat_colours{vec3(0.95, 0.45, 0.15), vec3(0.20, 0.60, 0.95), vec3(0.85, 0.25, 0.55),
                                  vec3(0.25, 0.75, 0.45), vec3(0.95, 0.80, 0.20), vec3(0.55, 0.40, 0.90)};
constexpr std::array<vec3, sim::weapons.size()> weapon_colours{vec3(1.0, 0.65, 0.15), vec3(0.95, 0.30, 0.25),
                                                               vec3(0.25, 0.85, 1.0), vec3(0.55, 1.0, 0.3)};

constexpr float bone_m = 0.43F;
constexpr float back_m = 0.58F;
constexpr float arm_m = 0.42F;
constexpr float stride_cycle_m = 3.4F;

/// Swings a hanging limb forwards.
mat4 swung(const mat4& joint, float degrees) { return glm::rotate(joint, glm::radians(-degrees), vec3(0, 1, 0)); }

/// Degrees forwards, but for the knees, which bend back.
struct Joints {
    float hip_height_m;
    float back;
    std::array<float, 2> thighs;
    std::array<float, 2> knees;
    float free_arm;
};

Joints joints_of(const sim::Runner& runner, float stride_m) {
    const float phase = stride_m / stride_cycle_m * glm::two_pi<float>();
    const float effort = std::min(glm::length(runner.body.velocity) / 9, 1.0F);
    const float swing = std::sin(phase) * effort;
    const float lift = std::cos(phase) * effort;
    switch (runner.state) {
        case sim::State::slide: return {0.2F, -35, {80, 55}, {10, 100}, -50};
        case sim::State::vault: return {0.45F, 45, {90, 30}, {110, 90}, 100};
        case sim::State::dash: return {0.8F, 35, {25, -45}, {60, 30}, -70};
        case sim::State::air:
        case sim::State::swim: return {runner.crouched ? 0.4F : 0.86F, 8, {45, -10}, {70, 55}, 45};
        default: break;
    }
    if (runner.crouched) return {0.36F, 40, {85 + 25 * swing, 85 - 25 * swing}, {135, 135}, 30};
    return {2 * bone_m - 0.06F * effort,
            14 * effort,
            {50 * swing, -50 * swing},
            {35 * (effort + lift), 35 * (effort - lift)},
            -55 * swing};
}

}  // namespace

mat4 pose_at(vec3 place, sim::Aim aim, glm::quat frame) {
    const mat4 turned =
        glm::rotate(glm::translate(mat4(1), place) * glm::mat4_cast(frame), glm::radians(aim.yaw_deg), vec3(0, 0, 1));
    return swung(turned, aim.pitch_deg);
}

FigurePose figure_pose(const sim::Runner& runner, float stride_m) {
    const Joints joints = joints_of(runner, stride_m);
    // The figure turns over about its middle, as smoothly as its camera does.
    const vec3 feet = runner.body.centre() - runner.view_frame * vec3(0, 0, runner.body.height_m / 2);
    const mat4 hips =
        glm::translate(pose_at(feet, {runner.aim.yaw_deg, 0}, runner.view_frame), vec3(0, 0, joints.hip_height_m));
    FigurePose pose{};
    pose.torso = swung(glm::rotate(hips, glm::radians(runner.tilt_deg * 1.5F), vec3(1, 0, 0)), -joints.back);
    const auto aimed_from = [&](vec3 on_torso) {
        return pose_at(pose.torso * glm::vec4(on_torso, 1), runner.aim, runner.view_frame);
    };
    pose.head = aimed_from({0, 0, back_m + 0.17F});
    pose.gun_arm = aimed_from({0, -0.29F, back_m - 0.08F});
    pose.free_arm = swung(glm::translate(pose.torso, vec3(0, 0.29F, back_m - 0.06F)), joints.free_arm);
    for (std::size_t leg = 0; leg < 2; ++leg) {
        pose.thighs[leg] = swung(glm::translate(hips, vec3(0, leg == 0 ? 0.12F : -0.12F, 0)), joints.thighs[leg]);
        pose.shins[leg] = swung(glm::translate(pose.thighs[leg], vec3(0, 0, -bone_m)), -joints.knees[leg]);
    }
    return pose;
}

void add_figure(Mesh& mesh, const FigurePose& pose, std::size_t seat, std::size_t weapon) {
    const vec3 colour = seat_colours[seat % seat_colours.size()];
    for (std::size_t leg = 0; leg < 2; ++leg) {
        add_box(mesh, pose.thighs[leg], {-0.1, -0.09, -bone_m}, {0.1, 0.09, 0.04}, dark * 1.6F);
        add_box(mesh, pose.shins[leg], {-0.08, -0.08, -bone_m}, {0.08, 0.08, 0.03}, dark * 1.2F);
        add_box(mesh, pose.shins[leg], {-0.09, -0.085, -bone_m}, {0.19, 0.085, 0.09 - bone_m}, colour);
    }
    add_box(mesh, pose.torso, {-0.15, -0.23, 0}, {0.15, 0.23, back_m}, colour);
    add_box(mesh, pose.head, {-0.14, -0.14, -0.14}, {0.14, 0.14, 0.16}, vec3(0.95F));
    add_box(mesh, pose.head, {0.04, -0.145, -0.02}, {0.16, 0.145, 0.09}, dark);
    add_box(mesh, pose.free_arm, {-0.06, -0.06, -0.55}, {0.06, 0.06, 0.05}, colour * 0.8F);
    add_box(mesh, pose.gun_arm, {-0.06, -0.06, -0.06}, {arm_m, 0.06, 0.06}, colour * 0.8F);
    add_gun(mesh, glm::scale(glm::translate(pose.gun_arm, vec3(arm_m - 0.1F, 0, 0.1F)), vec3(1.4F)), weapon);
}

mat4 held_grip(const mat4& eye, float kick) { return glm::translate(eye, vec3(0.42F - 0.06F * kick, -0.22F, -0.22F)); }

void add_gun(Mesh& mesh, const mat4& grip, std::size_t weapon) {
    add_box(mesh, grip, {-0.1, -0.028, -0.04}, {0.24, 0.028, 0.03}, dark * 1.5F);
    add_box(mesh, grip, {0.24, -0.014, -0.01}, {0.46, 0.014, 0.018}, dark);
    add_box(mesh, grip, {0.04, -0.02, -0.15}, {0.1, 0.02, -0.04}, dark);
    add_box(mesh, grip, {0.02, -0.031, 0}, {0.21, 0.031, 0.012}, weapon_colours[weapon], Finish::glow);
    add_box(mesh, grip, {0.19, -0.006, 0.03}, {0.22, 0.006, 0.048}, dark);
}

vec3 muzzle(const mat4& grip) { return grip * glm::vec4(0.46, 0, 0, 1); }

void add_beam(Mesh& mesh, vec3 from, vec3 to, float radius_m, vec3 colour) {
    add_box(mesh, pose_at(from, sim::Aim::along(to - from)), vec3(-radius_m),
            vec3(glm::distance(from, to), radius_m, radius_m), colour, Finish::glow);
}

void add_spark(Mesh& mesh, vec3 centre, float radius_m, float spin_deg, vec3 colour, Finish finish) {
    add_box(mesh, pose_at(centre, {spin_deg, 35}), vec3(-radius_m), vec3(radius_m), colour, finish);
}

}  // namespace footfall::client
