#include "game/sim/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sim/routes.hpp"
#include "game/sim/triggers.hpp"

namespace footfall::sim {
namespace {

constexpr float fall_margin_m = 4;
constexpr float pickup_reach_m = 0.5F;
constexpr std::size_t max_wires = 1'000'000;
constexpr std::size_t max_posts = 128;
constexpr float skin_over_item_m = 0.2F;
constexpr float longest_item_fall_m = 8;
constexpr unsigned item_hangs = 1;

constexpr auto classes = std::to_array<std::string_view>({"worldspawn",
                                                          "func_group",
                                                          "func_detail",
                                                          "func_detail_wall",
                                                          "func_detail_illusionary",
                                                          "func_illusionary",
                                                          "func_static",
                                                          "func_wall",
                                                          "func_door",
                                                          "func_door_secret",
                                                          "func_plat",
                                                          "func_train",
                                                          "func_button",
                                                          "func_prop",
                                                          "path_corner",
                                                          "trigger_hurt",
                                                          "trigger_push",
                                                          "trigger_teleport",
                                                          "trigger_gravity",
                                                          "trigger_checkpoint",
                                                          "trigger_goal",
                                                          "trigger_zone",
                                                          "trigger_once",
                                                          "trigger_multiple",
                                                          "trigger_relay",
                                                          "trigger_counter",
                                                          "target_relay",
                                                          "target_delay",
                                                          "target_gravity",
                                                          "target_position",
                                                          "target_location",
                                                          "info_teleport_destination",
                                                          "misc_teleporter_dest",
                                                          "info_kill_plane",
                                                          "env_flood"});

class LayoutReader {
public:
    LayoutReader(const map::Blockout& blockout, const Tuning& tuning, const Armoury& armoury)
        : blockout_(blockout), tuning_(tuning), armoury_(armoury) {
        for (EntityId id = 0; id < blockout.map.entities.size(); ++id) {
            if (const auto name = blockout.map.entities[id].text("targetname"); !name.empty())
                names_[name].push_back(id);
        }
        layout_.gravity = keys(0).has("gravity") && blockout.map.made_for_footfall
                              ? gravity_of(keys(0), tuning)
                              : vec3(0, 0, -tuning.body.gravity_m_s2);
    }

    Layout read() {
        layout_.alive_within = bounds_of(blockout_.blocks.front());
        for (const map::Block& block : blockout_.blocks) read_block(block);
        layout_.alive_within = layout_.alive_within.grown(vec3(fall_margin_m));
        for (EntityId id = 0; id < blockout_.map.entities.size(); ++id) read_entity(keys(id));
        choose_spawns();
        if (!unknown_.empty()) {
            std::vector<std::string> counts;
            counts.reserve(unknown_.size());
            for (const auto& [name, count] : unknown_)
                counts.push_back(fmt::format("{} {:.40}", count, name.empty() ? "with no class" : name));
            counts.resize(std::min<std::size_t>(counts.size(), 20));
            layout_.warnings.emplace_back(
                session::FileError(blockout_.map.path,
                                   fmt::format("ignored entities of unknown classes: {}", fmt::join(counts, ", ")))
                    .what());
        }
        return std::move(layout_);
    }

private:
    [[nodiscard]] EntityKeys keys(EntityId id) const { return {blockout_.map, id, names_}; }

    static Bounds bounds_of(const map::Block& block) {
        const map::Box box = map::bounds(block.polygons);
        return {metres(box.min), metres(box.max)};
    }

    void read_block(const map::Block& block) {
        const Bounds bounds = bounds_of(block);
        layout_.alive_within = layout_.alive_within.joined(bounds);
        Bounds& whole = entity_bounds_.try_emplace(block.entity, bounds).first->second;
        whole = whole.joined(bounds);
        std::optional<Volume::Effect> effect;
        if (block.contents == map::Contents::water) effect = effect::Liquid{};
        if (block.contents == map::Contents::lava) effect = effect::Liquid{tuning_.health.lava_damage_per_s, "lava"};
        if (block.contents == map::Contents::slime) effect = effect::Liquid{tuning_.health.slime_damage_per_s, "slime"};
        if (block.contents == map::Contents::trigger)
            effect = trigger_effect(keys(block.entity), bounds, layout_.gravity, tuning_);
        if (!effect) return;
        Volume& volume = layout_.volumes.emplace_back(Volume{*effect, block.entity, bounds, {}});
        for (const map::Polygon& polygon : block.polygons)
            volume.faces.emplace_back(polygon.plane.normal, polygon.plane.distance / map_units_per_metre);
    }

    void read_entity(const EntityKeys& keys) {
        const std::string_view classname = keys.entity().classname();
        const auto breed = classname.starts_with("enemy_") ? armoury_.find_breed(classname.substr(6)) : std::nullopt;
        const bool known = breed || std::ranges::find(classes, classname) != classes.end();
        // Other classes use the same keys for other things, as a light's "delay" is its falloff.
        const Link& link =
            layout_.links.emplace_back(known || map::is_pickup(keys.entity()) ? link_of(keys, tuning_) : Link());
        if (blockout_.map.made_for_footfall) warn_of_loose_wires(keys);
        wires_ += link.targets.size() + link.kills.size();
        if (wires_ > max_wires) throw keys.fault(" takes the map past a million links between entities");
        if (const auto bounds = entity_bounds_.find(keys.id()); bounds != entity_bounds_.end()) {
            if (auto route = route_of(keys, bounds->second)) layout_.routes.push_back(std::move(*route));
        }
        if (map::is_spawn(keys.entity())) {
            (keys.is("info_player_start") || keys.is("info_player_coop") ? starts_ : layout_.spawns)
                .push_back(keys.spot());
        } else if (map::is_pickup(keys.entity())) {
            read_pickup(keys);
        } else if (breed) {
            if (layout_.posts.size() == max_posts) throw keys.fault(" takes the map past 128 enemies");
            layout_.posts.push_back({keys.id(), keys.spot(), *breed, keys.has("targetname")});
        } else if (keys.is("info_kill_plane")) {
            layout_.alive_within.min.z = keys.origin().z;
        } else if (keys.is("env_flood")) {
            if (layout_.flood) throw keys.fault(" is the second; a map may have one");
            layout_.flood = {keys.id(), keys.origin().z, keys.origin().z + keys.length_m("height", 512),
                             keys.length_m("speed", 12), keys.has("targetname")};
        } else if (!known && !classname.starts_with("light") && classname != "info_null") {
            ++unknown_[classname];
        }
    }

    /// A slip in a name would otherwise leave a door or a teleporter dead, with no word of why.
    void warn_of_loose_wires(const EntityKeys& keys) {
        for (const char* key : {"target", "killtarget"}) {
            if (!keys.has(key) || names_.contains(keys.entity().text(key))) continue;
            const std::string cause =
                fmt::format("'s {} is \"{:.40}\", but nothing has that targetname", key, keys.entity().text(key));
            layout_.warnings.emplace_back(keys.fault(cause).what());
        }
    }

    void read_pickup(const EntityKeys& keys) {
        Item item = armoury_.item_for(keys.entity().classname(), map::flags_of(blockout_.map, keys.entity()));
        if (keys.number("wait", 0) > 0) item.return_s = keys.number("wait", 0);
        vec3 place = keys.origin();
        // Quake lets an item fall to the floor, unless Quake 3's flag holds it up.
        if (!blockout_.map.made_for_footfall && !keys.flagged(item_hangs)) {
            if (!floors_) floors_.emplace(blockout_);
            const RayHit floor = floors_->ray(place + vec3(0, 0, skin_over_item_m), {0, 0, -1}, longest_item_fall_m);
            if (floor.entity) place.z += skin_over_item_m - floor.distance_m + pickup_reach_m;
        }
        layout_.volumes.push_back(
            {effect::Pickup{item}, keys.id(), Bounds{place, place}.grown(vec3(pickup_reach_m)), {}});
    }

    void choose_spawns() {
        if (!starts_.empty()) layout_.start = starts_.front();
        if (layout_.spawns.empty()) layout_.spawns = starts_;
        if (layout_.spawns.empty())
            throw session::FileError(blockout_.map.path,
                                     "the map has no spawn: add an info_player_start or info_player_deathmatch");
    }

    const map::Blockout& blockout_;
    const Tuning& tuning_;
    const Armoury& armoury_;
    Names names_;
    std::optional<Collision> floors_;
    Layout layout_;
    std::map<EntityId, Bounds> entity_bounds_;
    std::vector<Spot> starts_;
    std::map<std::string_view, int> unknown_;
    std::size_t wires_ = 0;
};

}  // namespace

bool Volume::touches(const Bounds& box) const {
    if (!bounds.touches(box)) return false;
    const vec3 centre = box.centre();
    return std::ranges::all_of(faces, [&](glm::vec4 face) {
        return glm::dot(vec3(face), centre) - glm::dot(glm::abs(vec3(face)), box.max - centre) < face.w;
    });
}

Layout make_layout(const map::Blockout& blockout, const Tuning& tuning, const Armoury& armoury) {
    return LayoutReader(blockout, tuning, armoury).read();
}

std::span<const std::string_view> known_classes() { return classes; }

}  // namespace footfall::sim
