#include "game/client/drawing/level_mesh.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

struct Look {
    vec3 colour;
    Finish finish;
};

Look solid_look(std::string_view classname, bool movable, vec3 normal, map::Grip grip) {
    if (classname == "func_button") return {{0.95, 0.25, 0.22}, Finish::glow};
    if (classname == "func_prop") return {{0.85, 0.58, 0.30}, Finish::plain};
    if (movable) return {{0.95, 0.76, 0.25}, Finish::plain};
    if (grip == map::Grip::endless) return {{0.25, 0.80, 0.66}, Finish::grid};
    if (std::abs(normal.z) > 0.7F) return {{0.84, 0.80, 0.72}, Finish::grid};
    return {grip == map::Grip::none ? vec3(0.70, 0.68, 0.70) : vec3(0.58, 0.72, 0.90), Finish::grid};
}

std::optional<Look> volume_look(map::Contents contents, std::string_view classname) {
    static const std::map<std::string_view, Look> triggers{{"trigger_push", {{0.10, 0.90, 0.55}, Finish::water}},
                                                           {"trigger_teleport", {{0.65, 0.35, 1.0}, Finish::water}},
                                                           {"trigger_goal", {{1.0, 0.82, 0.15}, Finish::water}},
                                                           {"trigger_checkpoint", {{0.25, 0.75, 1.0}, Finish::veil}},
                                                           {"trigger_gravity", {{0.85, 0.35, 1.0}, Finish::veil}}};
    if (contents == map::Contents::sky) return Look{{}, Finish::sky};
    if (contents == map::Contents::lava) return Look{{1.0, 0.36, 0.06}, Finish::lava};
    if (contents == map::Contents::slime) return Look{{0.35, 0.75, 0.10}, Finish::lava};
    if (contents == map::Contents::water) return Look{{0.15, 0.45, 0.75}, Finish::water};
    const auto trigger = triggers.find(classname);
    return trigger == triggers.end() ? std::nullopt : std::optional(trigger->second);
}

Mesh& mesh_for(LevelMeshes& meshes, Finish finish) {
    if (finish == Finish::sky) return meshes.sky;
    return finish == Finish::water || finish == Finish::veil ? meshes.translucent : meshes.opaque;
}

void add_polygon(Mesh& mesh, const map::Polygon& polygon, const Look& look, bool reversed) {
    const vec3 normal = vec3(polygon.plane.normal) * (reversed ? -1.0F : 1.0F);
    // A veil is lifted off the walls that it lies against, or the two would flicker.
    const vec3 lift = normal * (look.finish == Finish::veil || look.finish == Finish::water ? -0.01F : 0.0F);
    for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
        for (const std::size_t corner : {std::size_t{0}, reversed ? i : i - 1, reversed ? i - 1 : i}) {
            mesh.push_back(
                {sim::metres(polygon.corners[corner]) + lift, normal, look.colour, static_cast<float>(look.finish)});
        }
    }
}

void add_block(LevelMeshes& meshes, const map::Block& block, std::string_view classname) {
    const bool movable = classname == "func_prop" || meshes.movable.contains(block.entity);
    const bool solid = block.contents == map::Contents::solid || block.contents == map::Contents::scenery;
    for (const map::Polygon& polygon : block.polygons) {
        for (const bool reversed : {false, true}) {
            if (reversed && block.convex) continue;
            const vec3 normal = vec3(polygon.plane.normal) * (reversed ? -1.0F : 1.0F);
            const auto look =
                solid ? solid_look(classname, movable, normal, polygon.grip) : volume_look(block.contents, classname);
            if (!look) return;
            add_polygon(movable ? meshes.movable[block.entity] : mesh_for(meshes, look->finish), polygon, *look,
                        reversed);
        }
    }
}

}  // namespace

LevelMeshes level_meshes(const sim::Arena& arena) {
    LevelMeshes meshes;
    for (const sim::Route& route : arena.layout.routes) meshes.movable[route.entity];
    for (const map::Block& block : arena.blockout.blocks)
        add_block(meshes, block, arena.blockout.map.entities[block.entity].classname());
    return meshes;
}

void add_stored(LevelMeshes& meshes, const std::array<vec3, 3>& corners, session::Surface surface) {
    using session::Surface;
    const vec3 normal = sim::unit(glm::cross(corners[1] - corners[0], corners[2] - corners[0]) * 1e3F);
    std::optional<Look> look;
    if (surface == Surface::solid) look = solid_look("", false, normal, map::Grip::normal);
    if (surface == Surface::sky) look = volume_look(map::Contents::sky, "");
    if (surface == Surface::water) look = volume_look(map::Contents::water, "");
    if (surface == Surface::hazard) look = volume_look(map::Contents::lava, "");
    if (!look) return;
    for (const vec3 corner : corners)
        mesh_for(meshes, look->finish).push_back({corner, normal, look->colour, static_cast<float>(look->finish)});
}

}  // namespace footfall::client
