#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "game/sim/command.hpp"

namespace footfall::sim {

using glm::vec3;

inline vec3 metres(const glm::dvec3& map_units) { return vec3(map_units) / map_units_per_metre; }

/// `v` less its part along a unit `axis`.
inline vec3 across(vec3 v, vec3 axis) { return v - axis * glm::dot(v, axis); }

/// Length 1, or zero for a vector too short to have a direction.
inline vec3 unit(vec3 v) {
    const float length = glm::length(v);
    return length > 1e-6F ? v / length : vec3();
}

/// `v` tipped up or down to lie in the plane with this normal, keeping its length and its heading seen from above.
inline vec3 pitched(vec3 v, vec3 normal, vec3 up) {
    const vec3 level = across(v, up);
    return unit(level - up * (glm::dot(level, normal) / glm::dot(up, normal))) * glm::length(v);
}

/// Moves `value` towards `target` by at most `most`.
inline float approach(float value, float target, float most) { return value + glm::clamp(target - value, -most, most); }

/// A box along the map's axes.
struct Bounds {
    vec3 min{};
    vec3 max{};

    [[nodiscard]] vec3 centre() const { return (min + max) / 2.0F; }
    [[nodiscard]] Bounds grown(vec3 by) const { return {min - by, max + by}; }
    [[nodiscard]] Bounds moved(vec3 by) const { return {min + by, max + by}; }
    [[nodiscard]] Bounds joined(const Bounds& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    [[nodiscard]] bool touches(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
};

/// A capsule that stands on `feet`.
struct Capsule {
    vec3 feet{};
    vec3 up{0, 0, 1};
    float radius_m = 0;
    float height_m = 0;  ///< At least twice the radius.

    static Capsule ball(vec3 centre, float radius_m) {
        return {centre - vec3(0, 0, radius_m), {0, 0, 1}, radius_m, 2 * radius_m};
    }

    [[nodiscard]] vec3 centre() const { return feet + up * (height_m / 2); }
    [[nodiscard]] Capsule moved(vec3 by) const { return {feet + by, up, radius_m, height_m}; }
    [[nodiscard]] Bounds bounds() const {
        return Bounds{centre(), centre()}.grown(glm::abs(up) * (height_m / 2 - radius_m) + radius_m);
    }
};

}  // namespace footfall::sim
