#pragma once

#include "game/sim/layout.hpp"
#include "schema/session/error.hpp"

namespace footfall::sim {

/// Entities by their `targetname`.
using Names = std::map<std::string_view, std::vector<EntityId>>;

/// Reads one entity's keys in the rules' units.
class EntityKeys {
public:
    EntityKeys(const map::MapFile& map, EntityId id, const Names& names) : map_(map), names_(names), id_(id) {}

    [[nodiscard]] EntityId id() const { return id_; }
    [[nodiscard]] const map::Entity& entity() const { return map_.entities[id_]; }
    [[nodiscard]] bool is(std::string_view classname) const { return entity().classname() == classname; }
    [[nodiscard]] bool has(std::string_view key) const { return !entity().text(key).empty(); }
    [[nodiscard]] bool flagged(unsigned bit) const { return (map::flags_of(map_, entity()) & bit) != 0; }
    [[nodiscard]] float number(std::string_view key, double missing) const {
        return static_cast<float>(map::number_of(map_, entity(), key, missing));
    }
    /// `missing` is in map units too.
    [[nodiscard]] float length_m(std::string_view key, double missing) const {
        return number(key, missing) / map_units_per_metre;
    }
    [[nodiscard]] vec3 vector(std::string_view key) const { return map::vector_of(map_, entity(), key); }
    [[nodiscard]] vec3 origin() const { return vector("origin") / map_units_per_metre; }
    [[nodiscard]] Spot spot() const { return {metres(map::feet_of(map_, entity())), facing().yaw_deg}; }

    /// Quake writes straight up as an `angle` of -1, and straight down as -2.
    [[nodiscard]] Aim facing() const {
        const vec3 angles = vector("angles");
        const float angle = number("angle", angles.y);
        if (angle == -1 || angle == -2) return {0, angle == -1 ? 90.0F : -90.0F};
        return {angle, -angles.x};
    }

    /// The entities that a key such as `target` names.
    [[nodiscard]] std::vector<EntityId> named_by(std::string_view key) const {
        const auto found = names_.find(entity().text(key));
        return found == names_.end() ? std::vector<EntityId>() : found->second;
    }

    [[nodiscard]] std::optional<EntityKeys> first_target() const {
        const auto found = names_.find(entity().text("target"));
        return found == names_.end() ? std::nullopt : std::optional(EntityKeys(map_, found->second.front(), names_));
    }

    [[nodiscard]] session::FileError fault(const std::string& cause) const {
        return {map_.path, entity().line, "this " + std::string(entity().classname()) + cause};
    }

private:
    const map::MapFile& map_;
    const Names& names_;
    EntityId id_;
};

}  // namespace footfall::sim
