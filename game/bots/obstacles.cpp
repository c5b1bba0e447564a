#include "game/bots/obstacles.hpp"

#include <algorithm>
#include <set>

namespace footfall::bots {
namespace {

using Starts = sim::Route::Starts;

constexpr std::size_t most_stances = 4;
constexpr std::size_t most_entities_followed = 64;

bool same_way(vec3 one, vec3 other) { return glm::dot(one, other) > 0.999F; }

/// An entity, and all that the wiring can carry its signal to.
std::vector<sim::EntityId> reached_from(const sim::Layout& layout, sim::EntityId source) {
    std::vector<sim::EntityId> reached{source};
    for (std::size_t next = 0; next < reached.size() && next < most_entities_followed; ++next) {
        const sim::Link& link = layout.links[reached[next]];
        for (const auto* wires : {&link.targets, &link.kills}) {
            for (const sim::EntityId target : *wires) {
                if (reached.size() < most_entities_followed && std::ranges::count(reached, target) == 0)
                    reached.push_back(target);
            }
        }
    }
    return reached;
}

bool turns_gravity(const sim::Layout& layout, sim::EntityId source, const Stance& stance) {
    return std::ranges::any_of(reached_from(layout, source), [&](sim::EntityId entity) {
        const auto& flip = layout.links[entity].gravity_switch;
        return flip && !same_way(-sim::unit(flip->after(stance.gravity)), stance.up);
    });
}

/// All that a player can set off, by entity.
std::vector<std::pair<sim::EntityId, Gate::Switch>> switches_of(const sim::Layout& layout) {
    std::vector<std::pair<sim::EntityId, Gate::Switch>> switches;
    for (const sim::Route& route : layout.routes) {
        if (route.shootable || route.starts == Starts::when_touched)
            switches.emplace_back(route.entity, Gate::Switch{route.bounds, route.shootable});
    }
    for (const sim::Volume& volume : layout.volumes) {
        if (std::holds_alternative<sim::effect::Tripwire>(volume.effect) ||
            std::holds_alternative<sim::effect::Pickup>(volume.effect) ||
            std::holds_alternative<sim::effect::Checkpoint>(volume.effect))
            switches.emplace_back(volume.entity, Gate::Switch{volume.bounds});
    }
    return switches;
}

}  // namespace

std::vector<Stance> stances_of(const sim::Arena& arena) {
    const vec3 usual = arena.layout.gravity;
    std::vector<Stance> stances{{usual == vec3() ? vec3(0, 0, 1) : -sim::unit(usual), usual}};
    const auto add = [&](vec3 pull, bool zones_only) {
        const vec3 up = -sim::unit(pull);
        const bool known = std::ranges::any_of(stances, [&](const Stance& one) { return same_way(one.up, up); });
        if (up != vec3() && !known && stances.size() < most_stances)
            stances.push_back({up, zones_only ? usual : pull, zones_only});
    };
    for (const sim::Link& link : arena.layout.links) {
        if (link.gravity_switch) add(link.gravity_switch->after(usual), false);
    }
    for (const sim::Volume& volume : arena.layout.volumes) {
        if (const auto* zone = std::get_if<sim::effect::Gravity>(&volume.effect)) add(zone->pull, true);
    }
    return stances;
}

bool holds_at(const Stance& stance, const sim::Arena& arena, vec3 point) {
    for (const sim::Volume& volume : arena.layout.volumes) {
        const auto* zone = std::get_if<sim::effect::Gravity>(&volume.effect);
        if (zone != nullptr && volume.contains(point)) return same_way(-sim::unit(zone->pull), stance.up);
    }
    return !stance.zones_only;
}

std::vector<sim::Volume> throwers_of(const sim::Arena& arena, const Stance& stance) {
    const sim::Layout& layout = arena.layout;
    std::vector<sim::Volume> throwers;
    for (const sim::Volume& volume : layout.volumes) {
        const auto* teleport = std::get_if<sim::effect::Teleport>(&volume.effect);
        if (std::holds_alternative<sim::effect::Push>(volume.effect) ||
            (teleport != nullptr && !teleport->waits_for_trigger))
            throwers.push_back(volume);
    }
    for (const auto& [entity, source] : switches_of(layout)) {
        if (!source.shot && turns_gravity(layout, entity, stance))
            throwers.push_back({sim::effect::Tripwire{}, entity, source.bounds.grown(vec3(0.1F)), {}});
    }
    return throwers;
}

bool Gate::open(const sim::World& world) const {
    const sim::Platform* const platform = world.platform(route->entity);
    return platform == nullptr || platform->velocity() != vec3() || platform->offset() != route->stops.front().offset;
}

std::vector<Gate> gates_of(const sim::Arena& arena) {
    const sim::Layout& layout = arena.layout;
    std::map<sim::EntityId, Gate> doors;
    for (const sim::Route& route : layout.routes) {
        const bool button = arena.blockout.map.entities[route.entity].classname() == "func_button";
        if (route.starts == Starts::when_triggered && !route.loops && !button) doors[route.entity].route = &route;
    }
    for (const auto& [entity, source] : switches_of(layout)) {
        for (const sim::EntityId reached : reached_from(layout, entity)) {
            if (const auto door = doors.find(reached); door != doors.end()) door->second.switches.push_back(source);
        }
    }
    std::set<sim::EntityId> guarded;
    for (const sim::Post& post : layout.posts) {
        const auto reached = reached_from(layout, post.entity);
        guarded.insert(reached.begin(), reached.end());
    }
    std::vector<Gate> gates;
    for (const auto& [entity, door] : doors) {
        if (!door.switches.empty() || guarded.contains(entity)) gates.push_back(door);
    }
    return gates;
}

bool can_be_ridden(const sim::Arena& arena, const sim::Route& route) {
    if (route.stops.size() < 2 || route.starts == Starts::when_touched) return false;
    if (route.loops || route.starts == Starts::when_stood_on) return true;
    const vec3 size = route.bounds.max - route.bounds.min;
    const vec3 travel = route.stops[1].offset - route.stops[0].offset;
    return std::min(size.x, size.y) > 2.5F * arena.tuning.body.radius_m && travel.z > 1;
}

}  // namespace footfall::bots
