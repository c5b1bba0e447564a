#include "game/sim/mover.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <span>

#include "game/sim/command.hpp"

namespace footfall::sim {
namespace {

using glm::vec3;

/// Bullet misses sweeps that start in contact, so a body keeps this far from every surface.
constexpr float skin_m = 0.01F;
constexpr std::size_t max_slides = 5;
constexpr vec3 up{0, 0, 1};

vec3 level(vec3 v) { return {v.x, v.y, 0}; }

/// Moves `feet` as far along `motion` as it can go, and says what stopped it.
std::optional<Contact> advance(vec3& feet, vec3 motion, const Collision& collision) {
    auto contact = collision.sweep(feet, motion);
    if (contact) {
        const float closing_m = -glm::dot(motion, contact->normal);
        contact->fraction = std::max(0.0F, contact->fraction - skin_m / std::max(closing_m, 1e-6F));
    }
    feet += motion * (contact ? contact->fraction : 1.0F);
    return contact;
}

/// What is left of `velocity` that goes into none of the planes.
vec3 along_planes(vec3 velocity, std::span<const vec3> planes) {
    const auto clears_all = [&](vec3 v) {
        return std::ranges::all_of(planes, [&](vec3 normal) { return glm::dot(v, normal) > -1e-3F; });
    };
    for (const vec3 normal : planes) {
        // A hair more than flat, so that rounding doesn't bring the body back into the plane.
        const vec3 slid = velocity - normal * (std::min(glm::dot(velocity, normal), 0.0F) * 1.001F);
        if (clears_all(slid)) return slid;
    }
    for (std::size_t i = 0; i < planes.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const vec3 crease = glm::cross(planes[i], planes[j]);
            if (glm::dot(crease, crease) < 1e-6F) continue;
            const vec3 slid = crease * (glm::dot(crease, velocity) / glm::dot(crease, crease));
            if (clears_all(slid)) return slid;
        }
    }
    return {};
}

/// One step's motion along whatever is in the way. Returns whether a wall was.
bool slide(Body& body, const Collision& collision, const Tuning& tuning) {
    std::array<vec3, max_slides> planes{};
    std::size_t plane_count = 0;
    float time_left_s = step_s;
    vec3 heading = body.velocity;
    for (std::size_t pass = 0; pass < max_slides; ++pass) {
        const auto contact = advance(body.feet, heading * time_left_s, collision);
        if (!contact) break;
        time_left_s *= 1 - contact->fraction;
        vec3 normal = contact->normal;
        if (body.ground && normal.z >= tuning.min_ground_normal_z) {
            // Up a ramp, at the same speed over the ground.
            heading = body.velocity + up * (0.01F - glm::dot(body.velocity, normal) / normal.z);
            continue;
        }
        // To a walker a steep slope is a wall: sliding up it would climb it.
        if (body.ground && glm::length(level(normal)) > 0.01F) normal = glm::normalize(level(normal));
        planes[plane_count++] = normal;
        heading = body.velocity = along_planes(body.velocity, std::span(planes).first(plane_count));
    }
    return plane_count > 0;
}

/// Lowers the body onto ground within `reach_m` that is no higher than `highest_m`, if there is some.
bool settle(Body& body, float reach_m, float highest_m, const Collision& collision, const Tuning& tuning) {
    vec3 feet = body.feet;
    const auto contact = advance(feet, -up * reach_m, collision);
    body.ground.reset();
    if (!contact || contact->surface.z < tuning.min_ground_normal_z || contact->point.z > highest_m) return false;
    // The round foot of the capsule holds on an edge only while climbing it.
    const bool climbing = glm::dot(body.velocity, level(contact->normal)) < 0;
    if (contact->normal.z < tuning.min_ground_normal_z && !climbing) return false;
    body = {feet, level(body.velocity), Ground{contact->point.z}};
    return true;
}

void walk(Body& body, float ground_m, const Collision& collision, const Tuning& tuning) {
    const Body start = body;
    const float highest_m = ground_m + tuning.step_height_m + 2 * skin_m;
    if (slide(body, collision, tuning)) {
        Body stepped = start;
        advance(stepped.feet, up * (highest_m - stepped.feet.z), collision);
        const float lifted_m = stepped.feet.z - start.feet.z;
        slide(stepped, collision, tuning);
        const auto progress = [&](const Body& moved) {
            return glm::dot(level(moved.feet - start.feet), start.velocity);
        };
        if (progress(stepped) > progress(body) &&
            settle(stepped, lifted_m + 2 * skin_m, highest_m, collision, tuning)) {
            body = stepped;
            return;
        }
    }
    settle(body, tuning.step_height_m + 2 * skin_m, highest_m + tuning.radius_m, collision, tuning);
}

void fly(Body& body, const Collision& collision, const Tuning& tuning) {
    const bool falling = body.velocity.z <= 0;
    slide(body, collision, tuning);
    if (falling) settle(body, 3 * skin_m, body.feet.z + tuning.radius_m, collision, tuning);
}

void push_out(vec3& feet, const Collision& collision, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        const auto out = collision.way_out(feet);
        if (!out) return;
        feet += *out + *out * (skin_m / std::max(glm::length(*out), 1e-9F));
    }
}

}  // namespace

void move_body(Body& body, const Collision& collision, const Tuning& tuning) {
    if (body.ground) {
        walk(body, body.ground->height_m, collision, tuning);
    } else {
        fly(body, collision, tuning);
    }
    push_out(body.feet, collision, 4);
}

Body place_body(vec3 feet, const Collision& collision) {
    feet.z += 2 * skin_m;
    push_out(feet, collision, 16);
    return {feet, {}, {}};
}

}  // namespace footfall::sim
