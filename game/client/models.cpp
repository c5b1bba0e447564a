#include "game/client/models.hpp"

#include <array>
#include <glm/ext/matrix_transform.hpp>

#include "game/sim/tuning.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

constexpr vec3 dark(0.20, 0.22, 0.26);
constexpr vec3 grip_from_eye(0.36, -0.2, -0.2);
constexpr std::array seat_colours{vec3(0.95, 0.45, 0.15), vec3(0.20, 0.60, 0.95), vec3(0.85, 0.25, 0.55),
                                  vec3(0.25, 0.75, 0.45), vec3(0.95, 0.80, 0.20), vec3(0.55, 0.40, 0.90)};
constexpr std::array<vec3, sim::weapons.size()> weapon_colours{vec3(1.0, 0.65, 0.15), vec3(0.95, 0.30, 0.25),
                                                               vec3(0.25, 0.85, 1.0)};

}  // namespace

glm::mat4 pose_at(vec3 place, sim::Aim aim) {
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), place), glm::radians(aim.yaw_deg), vec3(0, 0, 1));
    return glm::rotate(turned, glm::radians(-aim.pitch_deg), vec3(0, 1, 0));
}

void add_figure(Mesh& mesh, vec3 feet, sim::Aim aim, std::size_t seat, std::size_t weapon) {
    const vec3 colour = seat_colours[seat % seat_colours.size()];
    const glm::mat4 body = pose_at(feet, {aim.yaw_deg, 0});
    add_box(mesh, body, {-0.12, 0.04, 0}, {0.12, 0.26, 0.75}, dark);
    add_box(mesh, body, {-0.12, -0.26, 0}, {0.12, -0.04, 0.75}, dark);
    add_box(mesh, body, {-0.18, -0.32, 0.75}, {0.18, 0.32, 1.38}, colour);
    const glm::mat4 head = pose_at(feet + vec3(0, 0, 1.45), aim);
    add_box(mesh, head, {-0.16, -0.16, -0.04}, {0.16, 0.16, 0.3}, colour);
    add_box(mesh, head, {0.1, -0.13, 0.1}, {0.18, 0.13, 0.2}, dark);
    add_gun(mesh, head, weapon, 0);
}

void add_gun(Mesh& mesh, const glm::mat4& eye, std::size_t weapon, float kick) {
    const glm::mat4 grip = glm::translate(eye, grip_from_eye - vec3(0.06F * kick, 0, 0));
    add_box(mesh, grip, {-0.1, -0.028, -0.04}, {0.24, 0.028, 0.03}, dark * 1.5F);
    add_box(mesh, grip, {0.24, -0.014, -0.01}, {0.46, 0.014, 0.018}, dark);
    add_box(mesh, grip, {0.04, -0.02, -0.15}, {0.1, 0.02, -0.04}, dark);
    add_box(mesh, grip, {0.02, -0.031, 0}, {0.21, 0.031, 0.012}, weapon_colours[weapon], Finish::glow);
    add_box(mesh, grip, {0.19, -0.006, 0.03}, {0.22, 0.006, 0.048}, dark);
}

vec3 muzzle(const glm::mat4& eye) { return eye * glm::vec4(grip_from_eye + vec3(0.46, 0, 0), 1); }

void add_tracer(Mesh& mesh, vec3 from, vec3 to, float strength) {
    const vec3 path = to - from;
    const float level_m = std::hypot(path.x, path.y);
    const glm::mat4 pose =
        pose_at(from, {glm::degrees(std::atan2(path.y, path.x)), glm::degrees(std::atan2(path.z, level_m))});
    const float length_m = std::hypot(level_m, path.z);
    const vec3 thickness(0.012F * strength);
    add_box(mesh, pose, -thickness, vec3(length_m, 0, 0) + thickness, {1, 0.92, 0.55}, Finish::glow);
    add_box(mesh, pose, vec3(length_m, 0, 0) - 9.0F * thickness, vec3(length_m, 0, 0) + 9.0F * thickness,
            {1, 0.75, 0.3}, Finish::glow);
}

}  // namespace footfall::client
