#pragma once

#include <btBulletDynamicsCommon.h>

#include <deque>
#include <memory>

#include "game/sim/geometry.hpp"
#include "schema/map/blockout.hpp"

/// What `Collision` and `Props` share. Nothing else sees Bullet.
namespace footfall::sim {

inline btVector3 to_bullet(vec3 v) { return {v.x, v.y, v.z}; }
inline vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
inline btTransform placed_at(vec3 place) { return btTransform(btMatrix3x3::getIdentity(), to_bullet(place)); }

/// For a capsule along Z.
inline btTransform placed_as(const Capsule& capsule) {
    return btTransform(shortestArcQuat({0, 0, 1}, to_bullet(capsule.up)), to_bullet(capsule.centre()));
}

/// Bullet's collision groups.
namespace group {
inline constexpr int stops_bodies = 1;
inline constexpr int stops_shots = 2;
inline constexpr int query = 4;
inline constexpr int prop = 8;
inline constexpr int pusher = 16;
}  // namespace group

/// One shape in the world. Its rigid body's user pointer leads back here.
struct Solid {
    std::size_t entity = 0;
    const map::Block* block = nullptr;  ///< Null for a prop or a pusher.
    vec3 home{};                        ///< Where its centre is in the map.
    std::unique_ptr<btTriangleMesh> triangles;
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> body;
};

/// Corners are relative to `centre`, which keeps Bullet's floats exact far from the origin.
std::unique_ptr<btConvexHullShape> hull_of(const std::vector<map::Polygon>& polygons, vec3 centre);

struct BulletWorld {
    BulletWorld() { world.setForceUpdateAllAabbs(false); }

    /// Gives the solid, which has its shape, a body at its home.
    void add(Solid& solid, float mass_kg, int own_group, int touches);

    std::deque<Solid> solids;  // Before the world, which still uses them as it is destroyed.
    // Small pools: the defaults take 4 MB and a millisecond for each match.
    btDefaultCollisionConfiguration configuration{[] {
        btDefaultCollisionConstructionInfo info;
        info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
        return info;
    }()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

}  // namespace footfall::sim
