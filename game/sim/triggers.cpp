#include "game/sim/triggers.hpp"

namespace footfall::sim {
namespace {

constexpr float most_gravities = 10;
constexpr unsigned trigger_ignores_touch = 1;

/// Quake 3 aims at the top of the arc. Quake 1 gives a direction and a tenth of the speed.
effect::Push push_of(const EntityKeys& keys, vec3 from, vec3 gravity) {
    const vec3 up = -unit(gravity);
    if (const auto apex = keys.first_target(); apex && glm::dot(apex->origin() - from, up) > 0) {
        const float rise_s = std::sqrt(2 * glm::dot(apex->origin() - from, up) / glm::length(gravity));
        return {across(apex->origin() - from, up) / rise_s - gravity * rise_s};
    }
    return {keys.facing().direction() * (10 * keys.length_m("speed", 1000))};
}

}  // namespace

vec3 gravity_of(const EntityKeys& keys, const Tuning& tuning) {
    if (glm::length(keys.vector("gravity")) > most_gravities)
        throw keys.fault("'s gravity is in multiples of the usual, and may be at most 10");
    return keys.vector("gravity") * tuning.body.gravity_m_s2;
}

std::optional<Volume::Effect> trigger_effect(const EntityKeys& keys, const Bounds& bounds, vec3 gravity,
                                             const Tuning& tuning) {
    // Quake deals the damage at once, then once a second. Ten times a second kills as promptly.
    if (keys.is("trigger_hurt")) return effect::Hurt{10 * keys.number("dmg", 5)};
    if (keys.is("trigger_push")) return push_of(keys, bounds.centre(), gravity);
    if (keys.is("trigger_gravity")) return effect::Gravity{keys.has("gravity") ? gravity_of(keys, tuning) : -gravity};
    if (keys.is("trigger_goal")) return effect::Goal{};
    if (keys.is("trigger_checkpoint")) {
        return effect::Checkpoint{{{bounds.centre().x, bounds.centre().y, bounds.min.z}, keys.facing().yaw_deg},
                                  keys.length_m("flood_below", 128)};
    }
    if (keys.is("trigger_teleport")) {
        const auto arrival = keys.first_target();
        return arrival ? std::optional(effect::Teleport{arrival->spot(), keys.has("targetname")}) : std::nullopt;
    }
    const bool wired = keys.is("trigger_once") || keys.is("trigger_multiple");
    return wired && !keys.flagged(trigger_ignores_touch) && !keys.has("health") ? std::optional(effect::Tripwire{})
                                                                                : std::nullopt;
}

Link link_of(const EntityKeys& keys, const Tuning& tuning) {
    const map::Entity& entity = keys.entity();
    Link link{.kills = keys.named_by("killtarget"), .delay_s = keys.number("delay", 0)};
    // For these, the target is a place to go.
    if (!keys.is("trigger_teleport") && !keys.is("trigger_push") && !keys.is("func_train") && !keys.is("path_corner"))
        link.targets = keys.named_by("target");
    if (keys.is("target_delay")) link.delay_s = keys.number("wait", keys.number("delay", 1));
    if (keys.is("trigger_multiple")) link.rest_s = keys.number("wait", 0.2);
    if (keys.is("trigger_once") || keys.is("trigger_counter") || keys.number("once", 0) != 0) link.rest_s = -1;
    if (keys.is("trigger_counter")) link.count = static_cast<int>(keys.number("count", 2));
    if (keys.is("target_gravity"))
        link.gravity_switch =
            GravitySwitch{keys.has("gravity") ? std::optional(gravity_of(keys, tuning)) : std::nullopt};
    for (const char* key : {"target", "targetname", "name"}) {
        if (keys.has(key)) link.name = entity.text(key);
    }
    if (entity.classname().starts_with("trigger_") || keys.is("func_button")) link.message = entity.text("message");
    return link;
}

}  // namespace footfall::sim
