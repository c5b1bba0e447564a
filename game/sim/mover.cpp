#include "game/sim/mover.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace footfall::sim {
namespace {

constexpr std::size_t max_slides = 5;

/// The surfaces met so far in one move.
class Planes {
public:
    /// Adds one, and returns what is left of `velocity` that goes into none of them.
    vec3 deflect(vec3 velocity, vec3 normal) {
        normals_[count_++] = normal;
        const std::span planes = std::span(normals_).first(count_);
        const auto clears_all = [&](vec3 v) {
            return std::ranges::all_of(planes, [&](vec3 plane) { return glm::dot(v, plane) > -1e-3F; });
        };
        for (const vec3 plane : planes) {
            // A hair more than flat, so that rounding doesn't bring the body back into the plane.
            const vec3 slid = velocity - plane * (std::min(glm::dot(velocity, plane), 0.0F) * 1.001F);
            if (clears_all(slid)) return slid;
        }
        for (std::size_t i = 0; i < count_; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const vec3 crease = unit(glm::cross(planes[i], planes[j]));
                const vec3 slid = crease * glm::dot(crease, velocity);
                if (std::abs(glm::dot(planes[i], planes[j])) < 0.9999F && clears_all(slid)) return slid;
            }
        }
        return {};
    }

    [[nodiscard]] bool any() const { return count_ > 0; }

private:
    std::array<vec3, max_slides> normals_{};
    std::size_t count_ = 0;
};

}  // namespace

void Mover::move(Body& body) const {
    if (body.ground) {
        walk(body, Ground(*body.ground));
    } else if (const bool falling = body.rise_m_s() <= 0; slide_through_air(body) || falling) {
        settle(body, 3 * skin_m, glm::dot(body.feet, body.up) + body.radius_m);
    }
    push_out(body);
}

std::optional<Contact> Mover::advance(Capsule& capsule, vec3 motion, std::optional<EntityId> ignoring) const {
    auto contact = collision_.sweep(capsule, motion, ignoring);
    if (contact) {
        const float closing_m = -glm::dot(motion, contact->normal);
        contact->fraction = std::max(0.0F, contact->fraction - skin_m / std::max(closing_m, 1e-6F));
    }
    capsule.feet += motion * (contact ? contact->fraction : 1.0F);
    return contact;
}

bool Mover::push_out(Capsule& capsule, int passes) const {
    for (int pass = 0; pass < passes; ++pass) {
        const auto out = collision_.way_out(capsule);
        if (!out) return true;
        capsule.feet += *out + unit(*out * 1e3F) * (skin_m / static_cast<float>(2 + 2 * pass));
    }
    return fits(capsule);
}

bool Mover::resize(Capsule& capsule, float height_m) const {
    if (height_m > capsule.height_m &&
        collision_.sweep(capsule, capsule.up * (height_m - capsule.height_m + skin_m / 2)))
        return false;
    capsule.height_m = height_m;
    return true;
}

// While walking, the velocity is kept level at its full length, and only the path follows the slope. So a slope
// neither costs speed nor throws the body into the air.
void Mover::walk(Body& body, const Ground& ground) const {
    body.velocity = pitched(body.velocity, body.up, body.up);
    const Body start = body;
    const float highest_m = glm::dot(ground.point, body.up) + step_height_m_ + 2 * skin_m;
    if (slide_over_ground(body, ground.normal)) {
        Body stepped = start;
        advance(stepped, body.up * std::max(highest_m - glm::dot(start.feet, body.up), 0.0F));
        const float lifted_m = glm::dot(stepped.feet - start.feet, body.up);
        slide_over_ground(stepped, body.up);
        const auto progress = [&](const Body& moved) { return glm::dot(moved.feet - start.feet, start.velocity); };
        if (progress(stepped) > progress(body) && settle(stepped, lifted_m + 2 * skin_m, highest_m)) {
            body = stepped;
            return;
        }
    }
    // Far enough for a step, or for the steepest slope at this speed.
    const float reach_m = std::max(step_height_m_, glm::length(body.velocity) * step_s / min_ground_rise_) + 2 * skin_m;
    const float ramp_m = glm::dot(body.feet, body.up) + body.radius_m * (1 - min_ground_rise_);
    if (!settle(body, reach_m, std::max(highest_m, ramp_m)))
        body.velocity = pitched(body.velocity, ground.normal, body.up);
}

/// Returns whether a wall was in the way.
bool Mover::slide_over_ground(Body& body, vec3 ground_normal) const {
    Planes walls;
    float time_left_s = step_s;
    vec3 lift{};
    for (std::size_t pass = 0; pass < max_slides; ++pass) {
        const auto contact = advance(body, (pitched(body.velocity, ground_normal, body.up) + lift) * time_left_s);
        if (!contact) break;
        time_left_s *= 1 - contact->fraction;
        if (walkable(contact->normal, body.up)) {
            ground_normal = contact->normal;
            lift = body.up * 0.02F;
        } else if (const vec3 wall = across(contact->normal, body.up); glm::length(wall) > 0.05F) {
            // To a walker a steep slope is an upright wall: sliding up it would climb it.
            body.velocity = walls.deflect(body.velocity, unit(wall));
        } else {
            ground_normal = body.up;
            lift = {};
        }
    }
    return walls.any();
}

/// Returns whether the body came down on ground, which it may do while rising up a slope.
bool Mover::slide_through_air(Body& body) const {
    Planes planes;
    float time_left_s = step_s;
    bool touched_down = false;
    for (std::size_t pass = 0; pass < max_slides; ++pass) {
        const auto contact = advance(body, body.velocity * time_left_s);
        if (!contact) break;
        time_left_s *= 1 - contact->fraction;
        if (walkable(contact->normal, body.up) && glm::dot(body.velocity, contact->surface) < 0) {
            // A landing keeps the speed across the ground: it doesn't turn the fall into a run downhill.
            touched_down = true;
            body.velocity = pitched(body.level_velocity(), contact->normal, body.up);
        }
        body.velocity = planes.deflect(body.velocity, contact->normal);
    }
    return touched_down;
}

/// Lowers the body onto ground within `reach_m` that is no higher than `highest_m`, if there is some.
bool Mover::settle(Body& body, float reach_m, float highest_m) const {
    const bool was_walking = body.ground.has_value();
    body.ground.reset();
    Body lowered = body;
    const auto contact = advance(lowered, -body.up * reach_m);
    if (!contact) return false;
    Ground ground{contact->point, contact->surface, contact->entity};
    const bool stands = walkable(contact->surface, body.up) && glm::dot(contact->point, body.up) <= highest_m &&
                        (walkable(contact->normal, body.up) || holds_on_edge(lowered, *contact));
    if (!stands) {
        if (!wedged(lowered)) return false;
        ground = {lowered.feet, body.up, contact->entity};
    }
    // A fall that has met no surface yet still has its downward speed.
    const bool keeps_speed = was_walking || (walkable(contact->normal, body.up) &&
                                             std::abs(glm::dot(body.velocity, contact->normal)) < 0.1F);
    body = lowered;
    body.velocity = pitched(keeps_speed ? body.velocity : body.level_velocity(), ground.normal, body.up);
    body.ground = ground;
    return true;
}

/// The round foot of the capsule holds low on an edge while climbing it, or where there is a stair just below.
bool Mover::holds_on_edge(const Body& body, const Contact& contact) const {
    if (glm::dot(body.velocity, across(contact.normal, body.up)) < -0.01F) return true;
    const float to_next_step_m = step_height_m_ + 2 * skin_m - glm::dot(contact.point - body.feet, body.up);
    const auto below = collision_.sweep(Capsule::ball(body.feet + body.up * (3 * skin_m), 2 * skin_m),
                                        -body.up * (to_next_step_m + skin_m));
    return below && walkable(below->surface, body.up);
}

/// Between steep surfaces that won't let it fall, a body stands, so that it can jump or walk out.
bool Mover::wedged(Body body) const {
    constexpr float trial_m = 0.1F;
    const vec3 start = body.feet;
    Planes planes;
    vec3 motion = -body.up * trial_m;
    for (std::size_t pass = 0; pass < max_slides; ++pass) {
        const auto contact = advance(body, motion);
        if (!contact) break;
        motion = planes.deflect(motion * (1 - contact->fraction) / step_s, contact->normal) * step_s;
    }
    // On the steepest walkable slope it would sink by this share.
    return glm::dot(start - body.feet, body.up) < 0.6F * trial_m * (1 - min_ground_rise_ * min_ground_rise_);
}

}  // namespace footfall::sim
