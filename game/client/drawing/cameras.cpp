#include "game/client/drawing/cameras.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

/// A wide, low viewport would otherwise bend the edges of the picture.
constexpr float most_extra_width = 1.35F;
constexpr float side_distance_m = 34;
constexpr float side_height_deg = 20;
constexpr float cut_in_front_m = 1;

}  // namespace

Camera first_person_camera(const sim::Runner& runner, glm::ivec4 viewport, const Lens& lens) {
    const vec3 forward = runner.view_frame * runner.aim.direction();
    const vec3 up = glm::angleAxis(glm::radians(runner.tilt_deg), forward) * (runner.view_frame * vec3(0, 0, 1));
    const float shape = static_cast<float>(viewport.w) / static_cast<float>(std::max(viewport.z, 1));
    const float half_width = std::tan(glm::radians(lens.width_deg / 2)) / lens.zoom;
    const float half_height = half_width * std::min(9.0F / 16, shape * most_extra_width);
    return {runner.eye(), forward, up, glm::degrees(2 * std::atan(half_height)), {}, viewport};
}

std::vector<glm::ivec4> split_screen(glm::ivec2 pixels, std::size_t people) {
    const glm::ivec2 half = pixels / 2;
    const glm::ivec2 rest = pixels - half;
    if (people == 1) return {{0, 0, pixels.x, pixels.y}};
    if (people == 2) return {{0, half.y, pixels.x, rest.y}, {0, 0, pixels.x, half.y}};
    return {{0, half.y, half.x, rest.y},
            {half.x, half.y, rest.x, rest.y},
            {0, 0, half.x, half.y},
            {half.x, 0, rest.x, half.y}};
}

Camera side_camera(const sim::Runner& runner, vec3 focus, glm::ivec4 viewport) {
    const vec3 eye(focus.x, runner.body.feet.y - side_distance_m, focus.z);
    return {eye, {0, 1, 0}, {0, 0, 1}, side_height_deg, side_distance_m - cut_in_front_m, viewport};
}

}  // namespace footfall::client
