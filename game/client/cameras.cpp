#include "game/client/cameras.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

constexpr float first_person_height_deg = 70;
/// A wide, low viewport would otherwise bend the edges of the picture.
constexpr float widest_deg = 108;
constexpr float side_distance_m = 34;
constexpr float side_height_deg = 20;
constexpr float cut_in_front_m = 1;

}  // namespace

Camera first_person_camera(const sim::Runner& runner, glm::ivec4 viewport) {
    const vec3 forward = runner.view_frame * runner.aim.direction();
    const vec3 up = glm::angleAxis(glm::radians(runner.tilt_deg), forward) * (runner.view_frame * vec3(0, 0, 1));
    const float shape = static_cast<float>(viewport.w) / static_cast<float>(std::max(viewport.z, 1));
    const float height_deg = glm::degrees(2 * std::atan(std::tan(glm::radians(widest_deg / 2)) * shape));
    return {runner.eye(), forward, up, std::min(height_deg, first_person_height_deg), {}, viewport};
}

Camera side_camera(const sim::Runner& runner, vec3 focus, glm::ivec4 viewport) {
    const vec3 eye(focus.x, runner.body.feet.y - side_distance_m, focus.z);
    return {eye, {0, 1, 0}, {0, 0, 1}, side_height_deg, side_distance_m - cut_in_front_m, viewport};
}

}  // namespace footfall::client
