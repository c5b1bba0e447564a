#include "game/sim/collision.hpp"

#include "game/sim/bullet_world.hpp"

namespace footfall::sim {
namespace {

/// A face counts as touched when the contact is this near its plane.
constexpr float on_face_m = 0.02F;

const Solid& solid_of(const btCollisionObject* object) { return *static_cast<const Solid*>(object->getUserPointer()); }
const Solid& solid_of(const btBroadphaseProxy* proxy) {
    return solid_of(static_cast<const btCollisionObject*>(proxy->m_clientObject));
}

void make_shape(Solid& solid, const map::Block& block) {
    if (block.convex) {
        solid.shape = hull_of(block.polygons, solid.home);
        return;
    }
    solid.triangles = std::make_unique<btTriangleMesh>();
    for (const map::Polygon& triangle : block.polygons) {
        const auto corner = [&](std::size_t i) { return to_bullet(metres(triangle.corners[i]) - solid.home); };
        solid.triangles->addTriangle(corner(0), corner(1), corner(2));
    }
    solid.shape = std::make_unique<btBvhTriangleMeshShape>(solid.triangles.get(), true);
}

/// Bullet gives only the direction to the capsule. The brush's own faces say what was touched.
void identify_face(Contact& contact, const Solid& solid, vec3 up) {
    const map::Block& block = *solid.block;
    contact.surface = contact.face = contact.normal;
    contact.grip = block.contents == map::Contents::solid ? block.polygons.front().grip : map::Grip::none;
    if (!block.convex) return;
    const vec3 at_home = contact.point - from_bullet(solid.body->getWorldTransform().getOrigin()) + solid.home;
    float best_facing = 0;
    float best_rise = -2;
    for (const map::Polygon& face : block.polygons) {
        const vec3 normal = face.plane.normal;
        const float facing = glm::dot(normal, contact.normal);
        const float gap_m = glm::dot(normal, at_home) - static_cast<float>(face.plane.distance) / map_units_per_metre;
        if (facing < 0.02F || std::abs(gap_m) > on_face_m) continue;
        if (glm::dot(normal, up) > best_rise) {
            best_rise = glm::dot(normal, up);
            contact.surface = normal;
        }
        if (facing > best_facing) {
            best_facing = facing;
            contact.face = normal;
            if (block.contents == map::Contents::solid) contact.grip = face.grip;
        }
    }
}

struct FirstBlockingHit : btCollisionWorld::ClosestConvexResultCallback {
    using ClosestConvexResultCallback::ClosestConvexResultCallback;

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return (proxy->m_collisionFilterGroup & group::stops_bodies) != 0 && solid_of(proxy).entity != ignoring;
    }

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normal_in_world_space) override {
        // No solid is rotated, so local normals are world normals.
        if (hit.m_hitNormalLocal.dot(m_convexToWorld - m_convexFromWorld) >= 0) return m_closestHitFraction;
        return ClosestConvexResultCallback::addSingleResult(hit, normal_in_world_space);
    }

    std::optional<EntityId> ignoring;
};

struct DeepestOverlap : btCollisionWorld::ContactResultCallback {
    bool needsCollision(btBroadphaseProxy* proxy) const override {
        return (proxy->m_collisionFilterGroup & group::stops_bodies) != 0 && (!only || solid_of(proxy).entity == only);
    }

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part_a*/, int /*index_a*/,
                             const btCollisionObjectWrapper* /*b*/, int /*part_b*/, int /*index_b*/) override {
        if (-point.getDistance() > depth) {
            depth = -point.getDistance();
            outwards = from_bullet(point.m_normalWorldOnB) * (a->getCollisionObject() == body ? 1.0F : -1.0F);
        }
        return 0;
    }

    std::optional<EntityId> only;
    const btCollisionObject* body = nullptr;
    float depth = 0;
    vec3 outwards{};
};

}  // namespace

bool stops_bodies(const map::Blockout& blockout, const map::Block& block) {
    using enum map::Contents;
    return (block.contents == solid || block.contents == sky || block.contents == clip) &&
           blockout.map.entities[block.entity].classname() != "func_prop";
}

Collision::Collision(const map::Blockout& blockout) : bullet_(std::make_unique<BulletWorld>()) {
    for (const map::Block& block : blockout.blocks) {
        if (!stops_bodies(blockout, block)) continue;
        Solid& added = bullet_->solids.emplace_back(
            Solid{.entity = block.entity, .block = &block, .home = metres(map::bounds(block.polygons).centre())});
        make_shape(added, block);
        bullet_->add(added, 0, group::stops_bodies | (block.contents == map::Contents::clip ? 0 : group::stops_shots),
                     group::query | group::prop);
        if (block.entity != 0) movable_.emplace(block.entity, &added);
    }
    bullet_->broadphase.optimize();
}

Collision::~Collision() = default;

std::optional<Contact> Collision::sweep(const Capsule& capsule, vec3 motion, std::optional<EntityId> ignoring) const {
    const btTransform from = placed_as(capsule);
    const btTransform to(from.getBasis(), from.getOrigin() + to_bullet(motion));
    if (from.getOrigin().distance2(to.getOrigin()) < 1e-10F) return {};
    const btCapsuleShapeZ shape(capsule.radius_m, capsule.height_m - 2 * capsule.radius_m);
    FirstBlockingHit hit(from.getOrigin(), to.getOrigin());
    hit.ignoring = ignoring;
    bullet_->world.convexSweepTest(&shape, from, to, hit);
    if (!hit.hasHit()) return {};
    const Solid& solid = solid_of(hit.m_hitCollisionObject);
    Contact contact{.fraction = hit.m_closestHitFraction,
                    .point = from_bullet(hit.m_hitPointWorld),
                    .normal = from_bullet(hit.m_hitNormalWorld),
                    .entity = solid.entity};
    identify_face(contact, solid, capsule.up);
    return contact;
}

std::optional<vec3> Collision::way_out(const Capsule& capsule, std::optional<EntityId> only) const {
    btCapsuleShapeZ shape(capsule.radius_m, capsule.height_m - 2 * capsule.radius_m);
    btCollisionObject body;
    body.setCollisionShape(&shape);
    body.setWorldTransform(placed_as(capsule));
    DeepestOverlap overlap;
    overlap.only = only;
    overlap.body = &body;
    bullet_->world.contactTest(&body, overlap);
    return overlap.depth > 0 ? std::optional(overlap.outwards * overlap.depth) : std::nullopt;
}

RayHit Collision::ray(vec3 from, vec3 direction, float range_m) const {
    btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(from + direction * range_m));
    hit.m_collisionFilterGroup = group::query;
    hit.m_collisionFilterMask = group::stops_shots | group::prop;
    bullet_->world.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
    if (!hit.hasHit()) return {range_m};
    return {hit.m_closestHitFraction * range_m, solid_of(hit.m_collisionObject).entity,
            unit(from_bullet(hit.m_hitNormalWorld))};
}

void Collision::move(EntityId entity, vec3 offset) {
    for (auto [item, end] = movable_.equal_range(entity); item != end; ++item) {
        btRigidBody& body = *item->second->body;
        const btVector3 before = body.getWorldTransform().getOrigin();
        body.setWorldTransform(placed_at(item->second->home + offset));
        // For the props that it carries.
        body.setLinearVelocity((body.getWorldTransform().getOrigin() - before) / step_s);
        bullet_->world.updateSingleAabb(&body);
    }
}

void Collision::remove(EntityId entity) {
    for (auto [item, end] = movable_.equal_range(entity); item != end; ++item)
        bullet_->world.removeRigidBody(item->second->body.get());
    movable_.erase(entity);
}

}  // namespace footfall::sim
