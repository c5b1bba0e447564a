#pragma once

#include "game/sim/entity_keys.hpp"

/// What an entity does to a body and to other entities, with Quake's keys and defaults.
namespace footfall::sim {

/// Its `gravity` key, which is in multiples of the tuning's strength.
vec3 gravity_of(const EntityKeys& keys, const Tuning& tuning);

/// Of one brush of a `trigger_*` entity, under the level's `gravity`. Empty if touching it does nothing.
std::optional<Volume::Effect> trigger_effect(const EntityKeys& keys, const Bounds& bounds, vec3 gravity,
                                             const Tuning& tuning);

Link link_of(const EntityKeys& keys, const Tuning& tuning);

}  // namespace footfall::sim
