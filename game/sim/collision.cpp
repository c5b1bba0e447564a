#include "game/sim/collision.hpp"

#include <btBulletCollisionCommon.h>

#include <deque>
#include <glm/geometric.hpp>
#include <set>

#include "game/sim/command.hpp"

namespace footfall::sim {
namespace {

constexpr int stops_bodies = 1;
constexpr int stops_shots = 2;
/// A face counts as touched when the contact is this near its plane.
constexpr float on_face_m = 0.02F;

btVector3 to_bullet(glm::vec3 v) { return {v.x, v.y, v.z}; }
glm::vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
btTransform placed_at(glm::vec3 place) { return btTransform(btMatrix3x3::getIdentity(), to_bullet(place)); }

struct Solid {
    std::unique_ptr<btTriangleMesh> triangles;
    std::unique_ptr<btCollisionShape> shape;
    btCollisionObject object;
    std::vector<map::Plane> faces;  ///< Of a brush, in map units.
};

/// Corners are relative to the centre, which keeps Bullet's floats exact far from the origin.
void make_shape(Solid& solid, const map::Block& block, const glm::dvec3& centre) {
    const auto local = [&](const glm::dvec3& corner) {
        return to_bullet(glm::vec3(corner - centre) / map_units_per_metre);
    };
    if (block.convex) {
        auto hull = std::make_unique<btConvexHullShape>();
        std::set<std::array<double, 3>> seen;
        for (const map::Polygon& polygon : block.polygons) {
            solid.faces.push_back(polygon.plane);
            for (const glm::dvec3& corner : polygon.corners) {
                if (seen.insert({corner.x, corner.y, corner.z}).second) hull->addPoint(local(corner), false);
            }
        }
        hull->setMargin(0);  // The default would grow every brush by 4 cm.
        hull->recalcLocalAabb();
        solid.shape = std::move(hull);
    } else {
        solid.triangles = std::make_unique<btTriangleMesh>();
        for (const auto& [plane, corners] : block.polygons) {
            solid.triangles->addTriangle(local(corners[0]), local(corners[1]), local(corners[2]));
        }
        solid.shape = std::make_unique<btBvhTriangleMeshShape>(solid.triangles.get(), true);
    }
}

glm::vec3 most_upward_face(const Solid& solid, const Contact& contact) {
    glm::vec3 best = contact.normal;
    for (const map::Plane& face : solid.faces) {
        const glm::vec3 normal = face.normal;
        const float gap = glm::dot(normal, contact.point) - static_cast<float>(face.distance) / map_units_per_metre;
        if (std::abs(gap) < on_face_m && normal.z > best.z && glm::dot(normal, contact.normal) > 0) best = normal;
    }
    return best;
}

struct FirstBlockingHit : btCollisionWorld::ClosestConvexResultCallback {
    using ClosestConvexResultCallback::ClosestConvexResultCallback;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normal_in_world_space) override {
        // No solid is rotated, so local normals are world normals.
        if (hit.m_hitNormalLocal.dot(m_convexToWorld - m_convexFromWorld) >= 0) return m_closestHitFraction;
        return ClosestConvexResultCallback::addSingleResult(hit, normal_in_world_space);
    }
};

struct DeepestOverlap : btCollisionWorld::ContactResultCallback {
    const btCollisionObject* body = nullptr;
    float depth = 0;
    glm::vec3 outwards{};

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part_a*/, int /*index_a*/,
                             const btCollisionObjectWrapper* /*b*/, int /*part_b*/, int /*index_b*/) override {
        if (-point.getDistance() > depth) {
            depth = -point.getDistance();
            outwards = from_bullet(point.m_normalWorldOnB) * (a->getCollisionObject() == body ? 1.0F : -1.0F);
        }
        return 0;
    }
};

}  // namespace

struct Collision::Bullet {
    explicit Bullet(const Tuning& tuning)
        : capsule(tuning.radius_m, tuning.height_m - 2 * tuning.radius_m), to_centre(0, 0, tuning.height_m / 2) {}

    std::deque<Solid> solids;  // Before the world, which still uses them as it is destroyed.
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
    btCapsuleShapeZ capsule;
    glm::vec3 to_centre;
};

Collision::Collision(const map::Blockout& blockout, const Tuning& tuning) : bullet_(std::make_unique<Bullet>(tuning)) {
    using enum map::Contents;
    for (const map::Block& block : blockout.blocks) {
        if (block.contents != solid && block.contents != sky && block.contents != clip) continue;
        Solid& added = bullet_->solids.emplace_back();
        const glm::dvec3 centre = map::bounds(block.polygons).centre();
        make_shape(added, block, centre);
        added.object.setCollisionShape(added.shape.get());
        added.object.setWorldTransform(placed_at(glm::vec3(centre) / map_units_per_metre));
        added.object.setUserPointer(&added);
        // Queries are in a group of their own, so that solids never pair with each other.
        bullet_->world.addCollisionObject(&added.object, stops_bodies | (block.contents == clip ? 0 : stops_shots),
                                          btBroadphaseProxy::CharacterFilter);
    }
    bullet_->broadphase.optimize();
}

Collision::~Collision() = default;

std::optional<Contact> Collision::sweep(glm::vec3 feet, glm::vec3 motion) const {
    const glm::vec3 from = feet + bullet_->to_centre;
    if (to_bullet(from).distance2(to_bullet(from + motion)) < 1e-10F) return {};
    FirstBlockingHit hit(to_bullet(from), to_bullet(from + motion));
    hit.m_collisionFilterGroup = btBroadphaseProxy::CharacterFilter;
    hit.m_collisionFilterMask = stops_bodies;
    bullet_->world.convexSweepTest(&bullet_->capsule, placed_at(from), placed_at(from + motion), hit);
    if (!hit.hasHit()) return {};
    Contact contact{hit.m_closestHitFraction, from_bullet(hit.m_hitPointWorld), from_bullet(hit.m_hitNormalWorld), {}};
    contact.surface = most_upward_face(*static_cast<const Solid*>(hit.m_hitCollisionObject->getUserPointer()), contact);
    return contact;
}

std::optional<glm::vec3> Collision::way_out(glm::vec3 feet) const {
    btCollisionObject body;
    body.setCollisionShape(&bullet_->capsule);
    body.setWorldTransform(placed_at(feet + bullet_->to_centre));
    DeepestOverlap overlap;
    overlap.body = &body;
    overlap.m_collisionFilterGroup = btBroadphaseProxy::CharacterFilter;
    overlap.m_collisionFilterMask = stops_bodies;
    bullet_->world.contactTest(&body, overlap);
    return overlap.depth > 0 ? std::optional(overlap.outwards * overlap.depth) : std::nullopt;
}

float Collision::ray(glm::vec3 from, glm::vec3 direction, float range_m) const {
    btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(from + direction * range_m));
    hit.m_collisionFilterGroup = btBroadphaseProxy::CharacterFilter;
    hit.m_collisionFilterMask = stops_shots;
    bullet_->world.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
    return hit.m_closestHitFraction * range_m;
}

}  // namespace footfall::sim
