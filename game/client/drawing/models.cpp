#include "game/client/drawing/models.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace footfall::client {
namespace {

using glm::mat4;
using glm::vec3;

constexpr vec3 dark(0.20, 0.22, 0.26);
constexpr vec3 steel(0.46F, 0.49F, 0.55F);
constexpr std::array seat_colours{vec3(1.0, 0.52, 0.12),  vec3(0.15, 0.58, 1.0), vec3(0.20, 0.80, 0.42),
                                  vec3(1.0, 0.85, 0.15),  vec3(1.0, 0.50, 0.72), vec3(0.15, 0.85, 0.85),
                                  vec3(0.62, 0.45, 0.28), vec3(0.70, 0.90, 0.25)};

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

vec3 seat_colour(std::size_t seat) { return seat_colours[seat % seat_colours.size()]; }

void add_figure(Mesh& mesh, const FigurePose& pose, vec3 colour, const sim::Weapon::Look* weapon, bool enemy) {
    for (std::size_t leg = 0; leg < 2; ++leg) {
        add_box(mesh, pose.thighs[leg], {-0.1, -0.09, -bone_m}, {0.1, 0.09, 0.04}, dark * 1.6F);
        add_box(mesh, pose.shins[leg], {-0.08, -0.08, -bone_m}, {0.08, 0.08, 0.03}, dark * 1.2F);
        add_box(mesh, pose.shins[leg], {-0.09, -0.085, -bone_m}, {0.19, 0.085, 0.09 - bone_m}, colour);
    }
    add_box(mesh, pose.torso, {-0.15, -0.23, 0}, {0.15, 0.23, back_m}, colour);
    add_box(mesh, pose.torso, {-0.26, -0.16, 0.18}, {-0.15, 0.16, back_m - 0.05}, dark * 1.4F);
    add_box(mesh, pose.head, {-0.14, -0.14, -0.14}, {0.14, 0.14, 0.16}, enemy ? dark : vec3(0.95F));
    add_box(mesh, pose.head, {0.04, -0.145, -0.02}, {0.16, 0.145, 0.09}, enemy ? vec3(1, 0.9, 0.3) : dark,
            enemy ? Finish::glow : Finish::plain);
    add_box(mesh, pose.free_arm, {-0.06, -0.06, -0.55}, {0.06, 0.06, 0.05}, colour * 0.8F);
    add_box(mesh, pose.gun_arm, {-0.06, -0.06, -0.06}, {arm_m, 0.06, 0.06}, colour * 0.8F);
    if (weapon != nullptr)
        add_gun(mesh, glm::scale(glm::translate(pose.gun_arm, vec3(arm_m - 0.1F, 0, 0.1F)), vec3(1.3F)), *weapon);
    if (!enemy) return;
    for (const float side : {-1.0F, 1.0F}) {
        add_box(mesh, glm::translate(pose.head, vec3(0, side * 0.15F, 0)), {-0.03, -0.03, 0.1}, {0.04, 0.03, 0.34},
                colour);
        add_box(mesh, glm::translate(pose.torso, vec3(0, side * 0.3F, back_m)), {-0.17, -0.12, -0.13},
                {0.17, 0.12, 0.06}, dark);
    }
}

float sight_height_m(const sim::Weapon::Look& look) { return look.bore_m * (look.barrels > 2 ? 1.2F : 0.5F) + 0.055F; }

void add_gun(Mesh& mesh, const mat4& grip, const sim::Weapon::Look& look) {
    if (look.barrels == 0) return add_box(mesh, grip, {0.02, -0.13, -0.2}, {0.26, 0.13, 0.06}, look.colour);
    const float bore_m = look.bore_m / 2;
    const float ring_m = look.barrels == 1 ? 0 : bore_m * 1.25F;
    const float half_m = std::max(bore_m + ring_m + 0.006F, 0.026F);
    const float body_m = look.length_m * 0.48F;
    const float top_m = sight_height_m(look) - 0.025F;
    add_box(mesh, grip, {-0.08, -half_m, -0.045}, {body_m, half_m, top_m}, steel * 0.8F);
    add_box(mesh, grip, {-0.2, -0.02, -0.07}, {-0.08, 0.02, top_m - 0.025F}, dark * 1.3F);
    add_box(mesh, grip, {-0.03, -0.018, -0.15}, {0.02, 0.018, -0.045}, dark);
    add_box(mesh, grip, {body_m * 0.5F, -half_m * 0.7F, -0.12}, {body_m * 0.8F, half_m * 0.7F, -0.045},
            look.colour * 0.8F);
    add_box(mesh, grip, {0, -half_m - 0.002F, top_m - 0.028F}, {body_m - 0.02F, half_m + 0.002F, top_m - 0.014F},
            look.colour, Finish::glow);
    for (int barrel = 0; barrel < look.barrels; ++barrel) {
        const float angle = glm::two_pi<float>() * static_cast<float>(barrel) / static_cast<float>(look.barrels);
        const mat4 axis = glm::translate(grip, vec3(0, std::cos(angle), std::sin(angle)) * ring_m);
        add_rod(mesh, axis, body_m, look.length_m, bore_m, dark * 1.2F);
        add_rod(mesh, axis, look.length_m - 0.06F, look.length_m - 0.03F, bore_m * 1.25F, look.colour);
    }
    // A notch and a post.
    for (const float side : {-0.012F, 0.012F})
        add_box(mesh, grip, {0, side - 0.004F, top_m}, {0.012, side + 0.004F, top_m + 0.022F}, dark);
    add_box(mesh, grip, {body_m - 0.02F, -0.0025, top_m}, {body_m - 0.01F, 0.0025, top_m + 0.023F}, look.colour,
            Finish::glow);
}

vec3 muzzle(const mat4& grip, const sim::Weapon::Look& look) { return grip * glm::vec4(look.length_m, 0, 0, 1); }

void add_item(Mesh& mesh, const mat4& pose, const sim::Item& item, const sim::Armoury& armoury) {
    if (item.weapon) {
        const sim::Weapon::Look& look = armoury.weapons[*item.weapon].look;
        add_gun(mesh, glm::translate(glm::scale(pose, vec3(1.8F)), vec3(-look.length_m / 3, 0, 0)), look);
        add_rod(mesh, swung(pose, 90), -0.62F, -0.6F, 0.45F, look.colour, Finish::glow);
    } else if (item.power) {
        add_ball(mesh, pose[3], 0.3F,
                 std::array{vec3(0.3, 0.5, 1), vec3(1, 0.9, 0.3), vec3(1, 0.5, 0.2),
                            vec3(0.9F)}[static_cast<std::size_t>(*item.power)],
                 Finish::glow);
    } else if (item.health > 0) {
        const mat4 sized = glm::scale(pose, vec3(glm::clamp(std::cbrt(item.health / 25), 0.6F, 1.5F)));
        const vec3 colour = item.most_health_share > 1 ? vec3(0.25, 0.75, 1) : vec3(0.2, 0.95, 0.4);
        add_box(mesh, sized, {-0.24, -0.07, -0.08}, {0.24, 0.07, 0.08}, colour);
        add_box(mesh, sized, {-0.08, -0.072, -0.24}, {0.08, 0.072, 0.24}, colour);
    } else if (item.armour > 0) {
        const mat4 sized = glm::scale(pose, vec3(glm::clamp(std::cbrt(item.armour / 60), 0.5F, 1.4F)));
        add_box(mesh, sized, {-0.09, -0.2, -0.26}, {0.09, 0.2, 0.16}, {1, 0.78, 0.2});
        add_box(mesh, sized, {-0.1, -0.32, 0.1}, {0.1, 0.32, 0.24}, {0.85, 0.6, 0.15});
    } else if (!item.ammunition.empty()) {
        add_box(mesh, pose, {-0.2, -0.13, -0.3}, {0.2, 0.13, -0.02}, dark * 1.5F);
        add_box(mesh, pose, {-0.205, -0.135, -0.19}, {0.205, 0.135, -0.11},
                armoury.weapons[item.ammunition.front()].look.colour, Finish::glow);
    } else {
        add_box(mesh, swung(pose, 45), vec3(-0.12F), vec3(0.12F), steel);
    }
}

void add_beam(Mesh& mesh, vec3 from, vec3 to, float radius_m, vec3 colour) {
    add_box(mesh, pose_at(from, sim::Aim::along(to - from)), vec3(-radius_m),
            vec3(glm::distance(from, to), radius_m, radius_m), colour, Finish::glow);
}

void add_spark(Mesh& mesh, vec3 centre, float radius_m, float spin_deg, vec3 colour, Finish finish) {
    add_box(mesh, pose_at(centre, {spin_deg, 35}), vec3(-radius_m), vec3(radius_m), colour, finish);
}

}  // namespace footfall::client
