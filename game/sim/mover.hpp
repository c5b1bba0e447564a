#pragma once

#include "game/sim/collision.hpp"
#include "game/sim/tuning.hpp"

namespace footfall::sim {

/// Bullet misses sweeps that start in contact, so a body keeps this far from every surface.
inline constexpr float skin_m = 0.01F;

/// What a body stands on.
struct Ground {
    vec3 point{};  ///< On an edge, this is above the feet.
    vec3 normal{};
    EntityId entity = 0;
};

struct Body : Capsule {
    vec3 velocity{};  ///< Along the ground while there is some, and not counting the ground's own.
    std::optional<Ground> ground;

    [[nodiscard]] const Capsule& capsule() const { return *this; }
    [[nodiscard]] vec3 level_velocity() const { return across(velocity, up); }
    [[nodiscard]] float rise_m_s() const { return glm::dot(velocity, up); }
};

/// Resolves motion against the level. It decides nothing about what the player wants.
class Mover {
public:
    Mover(const Collision& collision, const Tuning::Body& tuning)
        : collision_(collision),
          step_height_m_(tuning.step_height_m),
          min_ground_rise_(std::cos(glm::radians(tuning.steepest_slope_deg))) {}

    /// Moves a body by its velocity for one step: along walls, up steps, down slopes and onto the ground.
    void move(Body& body) const;

    /// Moves a capsule as far along `motion` as it can go, and says what stopped it.
    std::optional<Contact> advance(Capsule& capsule, vec3 motion, std::optional<EntityId> ignoring = {}) const;

    [[nodiscard]] std::optional<Contact> probe(const Capsule& capsule, vec3 motion) const {
        return collision_.sweep(capsule, motion);
    }

    /// Returns whether the capsule ends up outside every solid.
    bool push_out(Capsule& capsule, int passes = 4) const;

    /// Keeps the feet where they are. Returns false, and changes nothing, if there is no room to grow.
    bool resize(Capsule& capsule, float height_m) const;

    [[nodiscard]] bool fits(const Capsule& capsule) const { return !collision_.way_out(capsule); }
    [[nodiscard]] bool walkable(vec3 normal, vec3 up) const { return glm::dot(normal, up) >= min_ground_rise_; }

private:
    void walk(Body& body, const Ground& ground) const;
    bool slide_over_ground(Body& body, vec3 ground_normal) const;
    bool slide_through_air(Body& body) const;
    bool settle(Body& body, float reach_m, float highest_m) const;
    [[nodiscard]] bool holds_on_edge(const Body& body, const Contact& contact) const;
    [[nodiscard]] bool wedged(Body body) const;

    const Collision& collision_;
    float step_height_m_;
    float min_ground_rise_;
};

}  // namespace footfall::sim
