#include "game/sim/props.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "game/sim/bullet_world.hpp"

namespace footfall::sim {
namespace {

constexpr float player_mass_kg = 80;
constexpr double default_mass_kg = 25;
/// Bullet's contacts are steadier between hulls that have some margin.
constexpr float prop_margin_m = 0.01F;
/// Further than a body moves in a step: it has respawned or teleported.
constexpr float leap_m = 1.5F;
constexpr vec3 out_of_the_way(0, 0, -1e5F);

void place_pusher(Solid& pusher, const std::optional<Capsule>& capsule) {
    const btTransform pose = capsule ? placed_as(*capsule) : placed_at(out_of_the_way);
    if (capsule)
        static_cast<btCapsuleShapeZ&>(*pusher.shape) =
            btCapsuleShapeZ(capsule->radius_m, capsule->height_m - 2 * capsule->radius_m);
    // Bullet takes a kinematic body's velocity from how far it is from its interpolation transform.
    if (pose.getOrigin().distance(pusher.body->getWorldTransform().getOrigin()) > leap_m)
        pusher.body->setInterpolationWorldTransform(pose);
    pusher.body->setWorldTransform(pose);
}

}  // namespace

Props::Props(const map::Blockout& blockout, Collision& collision, std::size_t seats) : bullet_(collision.bullet()) {
    std::map<EntityId, std::vector<map::Polygon>> shapes;
    for (const map::Block& block : blockout.blocks) {
        if (blockout.map.entities[block.entity].classname() != "func_prop") continue;
        std::ranges::copy(block.polygons, std::back_inserter(shapes[block.entity]));
    }
    for (const auto& [entity, polygons] : shapes) {
        Solid& prop =
            bullet_.solids.emplace_back(Solid{.entity = entity, .home = metres(map::bounds(polygons).centre())});
        auto hull = hull_of(polygons, prop.home);
        hull->setMargin(prop_margin_m);
        hull->recalcLocalAabb();
        prop.shape = std::move(hull);
        const double mass_kg = map::number_of(blockout.map, blockout.map.entities[entity], "mass", default_mass_kg);
        bullet_.add(prop, static_cast<float>(std::max(mass_kg, 1.0)), group::prop,
                    group::stops_bodies | group::query | group::prop | group::pusher);
        prop.body->setDamping(0.05F, 0.3F);
        prop.body->setCcdMotionThreshold(0.2F);
        prop.body->setCcdSweptSphereRadius(0.1F);
        props_[entity] = &prop;
    }
    for (std::size_t seat = 0; seat < seats && !props_.empty(); ++seat) {
        Solid& pusher = bullet_.solids.emplace_back(
            Solid{.home = out_of_the_way, .shape = std::make_unique<btCapsuleShapeZ>(0.5F, 0.0F)});
        bullet_.add(pusher, 0, group::pusher, group::prop);
        // Bullet lists the bodies to update as it adds them, and a static one isn't listed.
        bullet_.world.removeRigidBody(pusher.body.get());
        pusher.body->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        pusher.body->forceActivationState(DISABLE_DEACTIVATION);
        bullet_.world.addRigidBody(pusher.body.get(), group::pusher, group::prop);
        pushers_.push_back(&pusher);
    }
}

void Props::step(std::span<const std::optional<Capsule>> bodies, const std::function<vec3(vec3)>& gravity_at) {
    if (props_.empty()) return;
    for (std::size_t seat = 0; seat < pushers_.size(); ++seat) place_pusher(*pushers_[seat], bodies[seat]);
    for (const auto& [entity, prop] : props_) {
        btRigidBody& body = *prop->body;
        const btVector3 gravity = to_bullet(gravity_at(from_bullet(body.getCenterOfMassPosition())));
        if (gravity != body.getGravity()) body.activate();
        body.setGravity(gravity);
    }
    // Nothing tells Bullet that a lift has moved under a prop that is asleep.
    for (int i = 0; i < bullet_.dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& pair = *bullet_.dispatcher.getManifoldByIndexInternal(i);
        for (const auto& [one, other] :
             {std::pair(pair.getBody0(), pair.getBody1()), std::pair(pair.getBody1(), pair.getBody0())}) {
            if (one->isStaticObject() && !btRigidBody::upcast(one)->getLinearVelocity().isZero()) other->activate();
        }
    }
    bullet_.world.stepSimulation(step_s, 0);
}

void Props::strike(EntityId entity, vec3 point, vec3 knockback) {
    const auto prop = props_.find(entity);
    if (prop == props_.end()) return;
    btRigidBody& body = *prop->second->body;
    body.activate();
    body.applyImpulse(to_bullet(knockback * std::min(player_mass_kg, 2 * body.getMass())),
                      to_bullet(point) - body.getCenterOfMassPosition());
}

std::vector<std::pair<EntityId, vec3>> Props::places() const {
    std::vector<std::pair<EntityId, vec3>> places;
    places.reserve(props_.size());
    for (const auto& [entity, prop] : props_)
        places.emplace_back(entity, from_bullet(prop->body->getCenterOfMassPosition()));
    return places;
}

std::optional<glm::mat4> Props::pose(EntityId entity) const {
    const auto prop = props_.find(entity);
    if (prop == props_.end()) return {};
    alignas(16) glm::mat4 pose;
    (prop->second->body->getWorldTransform() * placed_at(-prop->second->home)).getOpenGLMatrix(glm::value_ptr(pose));
    return pose;
}

}  // namespace footfall::sim
