#pragma once

#include "game/sim/geometry.hpp"

namespace footfall::sim {

struct Flying {
    vec3 place{};
    vec3 velocity{};
};

/// Where a body is after `seconds` under steady gravity and a drag in proportion to its speed. It is exact, so an
/// arc is the same in one piece or in many.
inline Flying flown(const Flying& from, vec3 gravity, float drag_per_s, float seconds) {
    const double t = seconds;
    const double drag = drag_per_s;
    // The seconds' worth of the first velocity that count, and the same for gravity, in seconds squared.
    const double carried = drag < 1e-6 ? t : -std::expm1(-drag * t) / drag;
    const double fallen = drag < 1e-6 ? t * t / 2 : (t - carried) / drag;
    return {from.place + from.velocity * static_cast<float>(carried) + gravity * static_cast<float>(fallen),
            from.velocity * static_cast<float>(1 - drag * carried) + gravity * static_cast<float>(carried)};
}

/// How far along a ray the cylinder around a capsule is first met, if it is.
inline std::optional<float> distance_to(const Capsule& body, vec3 from, vec3 direction) {
    const vec3 offset = across(from - body.feet, body.up);
    const vec3 flat = across(direction, body.up);
    const float a = std::max(glm::dot(flat, flat), 1e-9F);
    const float b = glm::dot(offset, flat);
    const float c = glm::dot(offset, offset) - body.radius_m * body.radius_m;
    if (b * b < a * c) return {};
    const float half_chord = std::sqrt(b * b - a * c);
    const float rise = std::abs(glm::dot(direction, body.up)) < 1e-6F ? 1e-6F : glm::dot(direction, body.up);
    const float at_feet = glm::dot(body.feet - from, body.up) / rise;
    const float at_head = at_feet + body.height_m / rise;
    const float enter = std::max(std::max((-b - half_chord) / a, std::min(at_feet, at_head)), 0.0F);
    const float leave = std::min((-b + half_chord) / a, std::max(at_feet, at_head));
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace footfall::sim
