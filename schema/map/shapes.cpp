#include "schema/map/shapes.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace footfall::map {
namespace {

using glm::dvec3;

constexpr double on_plane = 1e-4;
constexpr double beyond_any_map = 8 * max_coordinate;
constexpr std::size_t steps_per_curve = 4;

std::vector<dvec3> huge_square(const Plane& plane) {
    const dvec3 aside = std::abs(plane.normal.z) > 0.9 ? dvec3(1, 0, 0) : dvec3(0, 0, 1);
    const dvec3 u = glm::normalize(glm::cross(aside, plane.normal)) * beyond_any_map;
    const dvec3 v = glm::cross(plane.normal, u);
    const dvec3 centre = plane.normal * plane.distance;
    return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

/// Keeps the part of the polygon behind the plane.
void clip(std::vector<dvec3>& corners, const Plane& plane) {
    const auto height = [&](const dvec3& point) { return glm::dot(plane.normal, point) - plane.distance; };
    if (std::ranges::all_of(corners, [&](const dvec3& point) { return height(point) <= on_plane; })) return;
    std::vector<dvec3> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const dvec3& from = corners[i];
        const dvec3& to = corners[(i + 1) % corners.size()];
        const double a = height(from);
        const double b = height(to);
        if (a <= on_plane) kept.push_back(from);
        if (std::min(a, b) < -on_plane && std::max(a, b) > on_plane) kept.push_back(from + (to - from) * (a / (a - b)));
    }
    corners = std::move(kept);
}

Grip grip_of(std::string_view texture) {
    if (texture.ends_with("no_wall_run")) return Grip::none;
    return texture.ends_with("endless_wall_run") ? Grip::endless : Grip::normal;
}

bool same(const Plane& a, const Plane& b) {
    return glm::dot(a.normal, b.normal) > 1 - 1e-12 && std::abs(a.distance - b.distance) < on_plane;
}

dvec3 curve(const dvec3& from, const dvec3& control, const dvec3& to, double t) {
    return glm::mix(glm::mix(from, control, t), glm::mix(control, to, t), t);
}

/// The point `row` and `column` steps along the patch.
dvec3 patch_point(const Patch& patch, std::size_t row, std::size_t column) {
    const auto locate = [](std::size_t step, std::size_t controls) {
        const std::size_t piece = std::min(step / steps_per_curve, controls / 2 - 1);
        return std::pair(2 * piece, static_cast<double>(step - piece * steps_per_curve) / steps_per_curve);
    };
    const auto [first_row, v] = locate(row, patch.controls.size() / patch.columns);
    const auto across = locate(column, patch.columns);
    const auto along = [&](std::size_t r) {
        const std::size_t at = r * patch.columns + across.first;
        return curve(patch.controls[at], patch.controls[at + 1], patch.controls[at + 2], across.second);
    };
    return curve(along(first_row), along(first_row + 1), along(first_row + 2), v);
}

}  // namespace

std::optional<std::vector<Polygon>> brush_polygons(const Brush& brush) {
    if (brush.faces.size() < 4) return {};
    std::vector<Polygon> polygons;
    for (const Face& face : brush.faces) {
        if (std::ranges::any_of(polygons, [&](const Polygon& done) { return same(done.plane, face.plane); })) continue;
        std::vector<dvec3> corners = huge_square(face.plane);
        for (const Face& other : brush.faces) clip(corners, other.plane);
        if (corners.size() < 3) continue;
        for (dvec3& corner : corners) {
            if (glm::length(corner) > 2 * max_coordinate) return {};
            corner = glm::round(corner * 4096.0) / 4096.0;  // So that faces which meet share their corners exactly.
        }
        polygons.push_back({face.plane, std::move(corners), grip_of(face.texture)});
    }
    if (polygons.size() < 4) polygons.clear();
    return polygons;
}

std::vector<Polygon> patch_polygons(const Patch& patch) {
    std::vector<Polygon> triangles;
    const auto add = [&](const dvec3& a, const dvec3& b, const dvec3& c) {
        const dvec3 across = glm::cross(b - a, c - a);
        if (glm::length(across) < on_plane) return;
        const dvec3 normal = glm::normalize(across);
        triangles.push_back({{normal, glm::dot(normal, a)}, {a, b, c}, grip_of(patch.texture)});
    };
    const std::size_t rows = patch.controls.size() / patch.columns / 2 * steps_per_curve;
    const std::size_t columns = patch.columns / 2 * steps_per_curve;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const dvec3 start = patch_point(patch, row, column);
            const dvec3 end = patch_point(patch, row + 1, column + 1);
            add(start, patch_point(patch, row, column + 1), end);
            add(start, end, patch_point(patch, row + 1, column));
        }
    }
    return triangles;
}

Box bounds(const std::vector<Polygon>& polygons) {
    Box box{polygons[0].corners[0], polygons[0].corners[0]};
    for (const Polygon& polygon : polygons) {
        for (const dvec3& corner : polygon.corners) box = {glm::min(box.min, corner), glm::max(box.max, corner)};
    }
    return box;
}

}  // namespace footfall::map
