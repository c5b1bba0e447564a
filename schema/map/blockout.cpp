#include "schema/map/blockout.hpp"

#include <algorithm>
#include <set>

#include "schema/session/error.hpp"

namespace footfall::map {
namespace {

using session::FileError;

/// TrenchBroom's layers and groups are entities with an id, and their members name that id.
void remove_omitted_layers(std::vector<Entity>& entities) {
    std::multimap<std::string_view, std::size_t> members;
    std::vector<std::size_t> pending;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        for (const char* key : {"_tb_layer", "_tb_group"}) {
            if (!entities[i].text(key).empty()) members.emplace(entities[i].text(key), i);
        }
        if (entities[i].text("_tb_layer_omit_from_export") == "1") pending.push_back(i);
    }
    std::set<std::size_t> omitted;
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        omitted.insert(index);
        const auto [first, last] = members.equal_range(entities[index].text("_tb_id"));
        for (auto member = first; member != last; ++member) pending.push_back(member->second);
        members.erase(first, last);
    }
    std::vector<Entity> kept;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (!omitted.contains(i)) kept.push_back(std::move(entities[i]));
    }
    entities = std::move(kept);
}

/// Quake's deathmatch leaves out what is flagged as single-player only.
void remove_single_player_entities(MapFile& map) {
    constexpr unsigned not_in_deathmatch = 2048;
    if (std::ranges::find(map.entities, "info_player_deathmatch", &Entity::classname) == map.entities.end()) return;
    std::erase_if(map.entities, [&](const Entity& entity) { return (flags_of(map, entity) & not_in_deathmatch) != 0; });
}

/// So that a map past the limit is refused before any of the work is done.
void check_face_count(const MapFile& map) {
    constexpr std::size_t triangles_per_control = 8;
    std::size_t faces = 0;
    for (const Entity& entity : map.entities) {
        for (const Brush& brush : entity.brushes) faces += brush.faces.size();
        for (const Patch& patch : entity.patches) faces += triangles_per_control * patch.controls.size();
    }
    if (faces > max_faces) throw FileError(map.path, "a map may have at most a million faces");
}

}  // namespace

Blockout make_blockout(MapFile map) {
    check_face_count(map);
    remove_omitted_layers(map.entities);
    remove_single_player_entities(map);
    Blockout blockout{std::move(map), {}, {}};
    const std::filesystem::path& path = blockout.map.path;
    const auto add = [&](Block block) {
        if (!block.polygons.empty()) blockout.blocks.push_back(std::move(block));
    };
    for (std::size_t index = 0; index < blockout.map.entities.size(); ++index) {
        const Entity& entity = blockout.map.entities[index];
        for (const Brush& brush : entity.brushes) {
            auto polygons = brush_polygons(brush);
            if (!polygons) throw FileError(path, brush.line, "this brush's faces don't enclose it");
            if (polygons->empty()) {
                blockout.warnings.emplace_back(FileError(path, brush.line, "left out a brush with no volume").what());
            }
            if (const auto contents = contents_of(entity, brush)) add({*contents, index, true, std::move(*polygons)});
        }
        for (const Patch& patch : entity.patches) {
            if (const auto contents = contents_of(entity, patch)) add({*contents, index, false, patch_polygons(patch)});
        }
    }
    if (std::ranges::find(blockout.blocks, Contents::solid, &Block::contents) == blockout.blocks.end()) {
        throw FileError(path, "the map has no solid brush");
    }
    return blockout;
}

glm::dvec3 feet_of(const MapFile& map, const Entity& entity) {
    // Quake 1 lifts a body 27 units above a teleport destination's origin.
    const double lift = entity.classname() == "info_teleport_destination" ? 27 : 0;
    return vector_of(map, entity, "origin") + glm::dvec3(0, 0, lift - origin_above_feet);
}

unsigned flags_of(const MapFile& map, const Entity& entity) {
    return static_cast<unsigned>(std::abs(number_of(map, entity, "spawnflags", 0)));
}

bool is_pickup(const Entity& entity) {
    const std::string_view name = entity.classname();
    return name.starts_with("item_") || name.starts_with("weapon_") || name.starts_with("ammo_");
}

bool is_spawn(const Entity& entity) {
    const std::string_view name = entity.classname();
    return name == "info_player_start" || name == "info_player_deathmatch" || name == "info_player_coop" ||
           name == "team_CTF_redspawn" || name == "team_CTF_bluespawn";
}

}  // namespace footfall::map
