#include "game/sim/bullet_world.hpp"

#include <array>
#include <set>

namespace footfall::sim {

std::unique_ptr<btConvexHullShape> hull_of(const std::vector<map::Polygon>& polygons, vec3 centre) {
    auto hull = std::make_unique<btConvexHullShape>();
    std::set<std::array<double, 3>> seen;
    for (const map::Polygon& polygon : polygons) {
        for (const glm::dvec3& corner : polygon.corners) {
            if (seen.insert({corner.x, corner.y, corner.z}).second)
                hull->addPoint(to_bullet(metres(corner) - centre), false);
        }
    }
    hull->setMargin(0);  // The default would grow every brush by 4 cm.
    hull->recalcLocalAabb();
    return hull;
}

void BulletWorld::add(Solid& solid, float mass_kg, int own_group, int touches) {
    btRigidBody::btRigidBodyConstructionInfo info(mass_kg, nullptr, solid.shape.get());
    if (mass_kg > 0) solid.shape->calculateLocalInertia(mass_kg, info.m_localInertia);
    info.m_startWorldTransform = placed_at(solid.home);
    info.m_friction = 0.8F;
    solid.body = std::make_unique<btRigidBody>(info);
    solid.body->setUserPointer(&solid);
    solid.body->setFlags(BT_DISABLE_WORLD_GRAVITY);
    world.addRigidBody(solid.body.get(), own_group, touches);
}

}  // namespace footfall::sim
