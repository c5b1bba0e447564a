#include "game/sim/routes.hpp"

#include <set>

namespace footfall::sim {
namespace {

using Starts = Route::Starts;

constexpr float stay = -1;
constexpr unsigned door_starts_open = 1;
constexpr unsigned door_toggles = 32;
constexpr std::size_t max_train_stops = 1000;

/// Its own size along the way that it faces, less a lip.
vec3 travel_of(const EntityKeys& keys, const Bounds& bounds, double lip) {
    const vec3 direction = glm::round(keys.facing().direction() * 1e6F) / 1e6F;
    return direction * (glm::dot(glm::abs(direction), bounds.max - bounds.min) - keys.length_m("lip", lip));
}

Route door(const EntityKeys& keys, const Bounds& bounds) {
    Route route{.stops = {{{}, stay}, {travel_of(keys, bounds, 8), keys.number("wait", 3)}},
                .speed_m_s = keys.length_m("speed", 100),
                .toggles = keys.flagged(door_toggles),
                .shootable = keys.has("health")};
    if (keys.is("func_door") && keys.flagged(door_starts_open)) std::swap(route.stops[0].offset, route.stops[1].offset);
    if (route.toggles) route.stops[1].wait_s = stay;
    if (!keys.has("targetname") && !route.shootable) route.starts = Starts::when_approached;
    return route;
}

Route button(const EntityKeys& keys, const Bounds& bounds) {
    return {.stops = {{{}, stay}, {travel_of(keys, bounds, 4), keys.number("wait", 1)}},
            .speed_m_s = keys.length_m("speed", 40),
            .starts = keys.has("health") ? Starts::when_triggered : Starts::when_touched,
            .shootable = keys.has("health")};
}

/// It is drawn at the top, and waits at the bottom.
Route lift(const EntityKeys& keys, const Bounds& bounds) {
    const float height_m = keys.length_m("height", (bounds.max.z - bounds.min.z) * map_units_per_metre - 8);
    return {.stops = {{{0, 0, -height_m}, stay}, {{}, keys.number("wait", 2)}},
            .speed_m_s = keys.length_m("speed", 150),
            .starts = Starts::when_stood_on};
}

/// Its lowest corner follows a chain of `path_corner`s.
Route train(const EntityKeys& keys, const Bounds& bounds) {
    Route route{.speed_m_s = keys.length_m("speed", 100),
                .starts = keys.has("targetname") ? Starts::when_triggered : Starts::at_once,
                .loops = true};
    std::set<EntityId> visited;
    std::vector<EntityKeys> corners{keys};
    while (const auto corner = corners.back().first_target()) {
        if (!visited.insert(corner->id()).second) return route;
        if (route.stops.size() == max_train_stops) throw keys.fault(" has more than 1,000 stops");
        route.stops.push_back({corner->origin() - bounds.min, corner->number("wait", 0)});
        corners.push_back(*corner);
    }
    if (route.stops.empty()) throw keys.fault(" needs a target: the first path_corner of its route");
    route.stops.back().wait_s = stay;
    return route;
}

}  // namespace

std::optional<Route> route_of(const EntityKeys& keys, const Bounds& bounds) {
    Route route;
    if (keys.is("func_door") || keys.is("func_door_secret")) {
        route = door(keys, bounds);
    } else if (keys.is("func_button")) {
        route = button(keys, bounds);
    } else if (keys.is("func_plat")) {
        route = lift(keys, bounds);
    } else if (keys.is("func_train")) {
        route = train(keys, bounds);
    } else if (keys.is("func_wall") && keys.has("targetname")) {
        route.stops = {{{}, stay}};  // It goes nowhere, but a killtarget can remove it.
    } else {
        return {};
    }
    if (route.speed_m_s <= 0 || route.speed_m_s > 60) throw keys.fault("'s speed must be above 0 and at most 1920");
    route.entity = keys.id();
    route.bounds = bounds;
    route.crush_damage = keys.number("dmg", 2);
    return route;
}

}  // namespace footfall::sim
