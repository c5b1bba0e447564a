#include "game/sim/layout.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "game/sim/command.hpp"
#include "schema/session/error.hpp"

namespace footfall::sim {
namespace {

using map::Entity;
using map::MapFile;
using Effect = decltype(Volume::effect);

constexpr float kill_depth_m = 4;

glm::vec3 metres(const glm::dvec3& map_units) { return glm::vec3(map_units) / map_units_per_metre; }

Aim facing(const MapFile& map, const Entity& entity) {
    const glm::vec3 angles = map::vector_of(map, entity, "angles");
    const auto angle = static_cast<float>(map::number_of(map, entity, "angle", angles.y));
    if (angle == -1) return {0, 90};
    if (angle == -2) return {0, -90};
    return {angle, -angles.x};
}

Spot spot_of(const MapFile& map, const Entity& entity) {
    return {metres(map::feet_of(map, entity)), facing(map, entity).yaw_deg};
}

using Targets = std::map<std::string_view, const Entity*>;

/// Quake 3 aims at the top of the arc. Quake 1 gives a direction and a tenth of the speed.
Push push_of(const MapFile& map, const Entity& entity, const Entity* apex, glm::vec3 from, const Tuning& tuning) {
    const glm::vec3 to_apex = apex != nullptr ? metres(map::vector_of(map, *apex, "origin")) - from : glm::vec3();
    if (to_apex.z > 0) {
        const float rise_s = std::sqrt(2 * to_apex.z / tuning.gravity_m_s2);
        return {{to_apex.x / rise_s, to_apex.y / rise_s, tuning.gravity_m_s2 * rise_s}};
    }
    const auto speed = static_cast<float>(10 * map::number_of(map, entity, "speed", 1000));
    return {facing(map, entity).direction() * speed / map_units_per_metre};
}

std::optional<Effect> effect_of(const MapFile& map, const map::Block& block, const Targets& targets,
                                const Tuning& tuning) {
    if (block.contents == map::Contents::lava) return Hurt{tuning.lava_damage_per_s, "lava"};
    if (block.contents == map::Contents::slime) return Hurt{tuning.slime_damage_per_s, "slime"};
    if (block.contents != map::Contents::trigger) return {};
    const Entity& entity = map.entities[block.entity];
    const auto found = targets.find(entity.text("target"));
    const Entity* const target = found == targets.end() ? nullptr : found->second;
    if (entity.classname() == "trigger_hurt") {
        // Quake deals the damage at once, then once a second. Ten times a second kills as promptly.
        return Hurt{static_cast<float>(10 * map::number_of(map, entity, "dmg", 5)), "hazard"};
    }
    if (entity.classname() == "trigger_push") {
        return push_of(map, entity, target, metres(map::bounds(block.polygons).centre()), tuning);
    }
    if (entity.classname() == "trigger_teleport" && target != nullptr) return Teleport{spot_of(map, *target)};
    return {};
}

}  // namespace

bool Volume::touches(glm::vec3 centre, glm::vec3 half_size) const {
    if (glm::any(glm::lessThan(centre + half_size, min)) || glm::any(glm::greaterThan(centre - half_size, max)))
        return false;
    return std::ranges::all_of(faces, [&](glm::vec4 face) {
        return glm::dot(glm::vec3(face), centre) - glm::dot(glm::abs(glm::vec3(face)), half_size) < face.w;
    });
}

Layout make_layout(const map::Blockout& blockout, const Tuning& tuning) {
    const MapFile& map = blockout.map;
    Layout layout;
    Targets targets;
    for (const Entity& entity : map.entities) {
        if (!entity.text("targetname").empty()) targets.emplace(entity.text("targetname"), &entity);
        if (!map::is_spawn(entity)) continue;
        layout.spawns.push_back(spot_of(map, entity));
        if (entity.classname() == "info_player_start") std::swap(layout.spawns.front(), layout.spawns.back());
    }
    if (layout.spawns.empty()) {
        throw session::FileError(map.path, "the map has no spawn: add an info_player_start or info_player_deathmatch");
    }

    layout.kill_height_m = std::numeric_limits<float>::max();
    for (const map::Block& block : blockout.blocks) {
        const map::Box box = map::bounds(block.polygons);
        layout.kill_height_m = std::min(layout.kill_height_m, metres(box.min).z - kill_depth_m);
        const auto effect = effect_of(map, block, targets, tuning);
        if (!effect) continue;
        Volume& volume = layout.volumes.emplace_back(Volume{*effect, metres(box.min), metres(box.max), {}});
        for (const map::Polygon& polygon : block.polygons) {
            volume.faces.emplace_back(polygon.plane.normal, polygon.plane.distance / map_units_per_metre);
        }
    }
    return layout;
}

}  // namespace footfall::sim
