#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <optional>

#include "game/sim/tuning.hpp"
#include "schema/map/blockout.hpp"

namespace footfall::sim {

struct Contact {
    float fraction = 0;  ///< Of the move that was made before touching.
    glm::vec3 point{};
    glm::vec3 normal{};   ///< Towards the body. On an edge it lies between the two faces.
    glm::vec3 surface{};  ///< The normal of the most upward face at `point`.
};

/// The level's solid shapes in Bullet, and the three questions that the rules ask of them.
class Collision {
public:
    Collision(const map::Blockout& blockout, const Tuning& tuning);
    Collision(const Collision&) = delete;
    Collision& operator=(const Collision&) = delete;
    ~Collision();

    /// Moves the body's capsule from `feet` by `motion`. Surfaces that it moves away from don't count.
    [[nodiscard]] std::optional<Contact> sweep(glm::vec3 feet, glm::vec3 motion) const;

    /// The move that takes the capsule out of the solid that it is deepest in, if it is in one.
    [[nodiscard]] std::optional<glm::vec3> way_out(glm::vec3 feet) const;

    /// How far a shot goes along a unit `direction`, up to `range_m`.
    [[nodiscard]] float ray(glm::vec3 from, glm::vec3 direction, float range_m) const;

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

}  // namespace footfall::sim
