#pragma once

#include <map>
#include <memory>
#include <optional>

#include "game/sim/geometry.hpp"
#include "schema/map/blockout.hpp"

namespace footfall::sim {

struct BulletWorld;
struct Solid;

/// An index into the map's entities. The world is 0.
using EntityId = std::size_t;

struct Contact {
    float fraction = 0;  ///< Of the move that was made before touching.
    vec3 point{};
    vec3 normal{};                       ///< Towards the body. On an edge it lies between the two faces.
    vec3 surface{};                      ///< The normal of the face at `point` that is nearest to the capsule's up.
    vec3 face{};                         ///< The normal of the face at `point` that is nearest to `normal`.
    map::Grip grip = map::Grip::normal;  ///< That face's.
    EntityId entity = 0;
};

struct RayHit {
    float distance_m = 0;
    std::optional<EntityId> entity;  ///< Empty if nothing was in range.
    vec3 normal{};
};

/// Solid, sky or clip, and no part of a prop.
bool stops_bodies(const map::Blockout& blockout, const map::Block& block);

/// The level's solid shapes in Bullet, and the questions that the rules ask of them. Props stop only shots.
class Collision {
public:
    /// `blockout` must outlive this.
    explicit Collision(const map::Blockout& blockout);
    Collision(const Collision&) = delete;
    Collision& operator=(const Collision&) = delete;
    ~Collision();

    /// Surfaces that the capsule moves away from don't count.
    [[nodiscard]] std::optional<Contact> sweep(const Capsule& capsule, vec3 motion,
                                               std::optional<EntityId> ignoring = {}) const;

    /// The move that takes the capsule out of the solid that it is deepest in, if it is in one.
    [[nodiscard]] std::optional<vec3> way_out(const Capsule& capsule, std::optional<EntityId> only = {}) const;

    /// `direction` has length 1.
    [[nodiscard]] RayHit ray(vec3 from, vec3 direction, float range_m) const;

    /// Puts an entity's brushes at an offset from where they are in the map.
    void move(EntityId entity, vec3 offset);
    void remove(EntityId entity);

    BulletWorld& bullet() { return *bullet_; }

private:
    std::unique_ptr<BulletWorld> bullet_;
    std::multimap<EntityId, Solid*> movable_;
};

}  // namespace footfall::sim
