#pragma once

#include <optional>
#include <vector>

#include "schema/map/map_file.hpp"

namespace footfall::map {

/// What a face offers a wall runner.
enum class Grip : std::uint8_t { normal, none, endless };

/// A convex face. Its corners go anticlockwise seen from outside.
struct Polygon {
    Plane plane;
    std::vector<glm::dvec3> corners;
    Grip grip = Grip::normal;
};

/// The faces that bound a brush: none if it has no volume. Empty if it is open on some side.
std::optional<std::vector<Polygon>> brush_polygons(const Brush& brush);

/// A patch as flat triangles, which face either way.
std::vector<Polygon> patch_polygons(const Patch& patch);

struct Box {
    glm::dvec3 min{};
    glm::dvec3 max{};
    [[nodiscard]] glm::dvec3 centre() const { return (min + max) / 2.0; }
};

/// There must be at least one polygon.
Box bounds(const std::vector<Polygon>& polygons);

}  // namespace footfall::map
