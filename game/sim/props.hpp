#pragma once

#include <functional>
#include <glm/mat4x4.hpp>
#include <span>

#include "game/sim/collision.hpp"

namespace footfall::sim {

/// Each `func_prop` as a rigid body. Players shove props and are never moved by them.
class Props {
public:
    /// `collision` must outlive this.
    Props(const map::Blockout& blockout, Collision& collision, std::size_t seats);

    /// `bodies` has each seat's capsule, or nothing for a dead player.
    void step(std::span<const std::optional<Capsule>> bodies, const std::function<vec3(vec3)>& gravity_at);

    /// Strikes a prop as hard as would give a player this velocity. Any other entity is left alone.
    void strike(EntityId entity, vec3 point, vec3 knockback);

    /// Each prop, and where its middle is.
    [[nodiscard]] std::vector<std::pair<EntityId, vec3>> places() const;

    /// What takes a prop's brushes from the map to where they are now. Empty for any other entity.
    [[nodiscard]] std::optional<glm::mat4> pose(EntityId entity) const;

private:
    BulletWorld& bullet_;
    std::map<EntityId, Solid*> props_;
    std::vector<Solid*> pushers_;
};

}  // namespace footfall::sim
