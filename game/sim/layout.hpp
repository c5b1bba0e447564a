#pragma once

#include <glm/vec4.hpp>
#include <variant>

#include "game/sim/tuning.hpp"
#include "schema/map/blockout.hpp"

namespace footfall::sim {

struct Spot {
    glm::vec3 feet{};
    float yaw_deg = 0;
};

struct Hurt {
    float damage_per_s = 0;
    const char* cause = "";
};
struct Push {
    glm::vec3 velocity{};
};
struct Teleport {
    Spot to;
};

/// A convex part of the level that does something to a body in it.
struct Volume {
    std::variant<Hurt, Push, Teleport> effect;
    glm::vec3 min{};
    glm::vec3 max{};
    std::vector<glm::vec4> faces;  ///< Outward normal and distance.

    /// Whether it overlaps an upright box.
    [[nodiscard]] bool touches(glm::vec3 centre, glm::vec3 half_size) const;
};

/// What a map's entities mean to the rules.
struct Layout {
    std::vector<Spot> spawns;  ///< Never empty. A map's single-player start comes first.
    std::vector<Volume> volumes;
    float kill_height_m = 0;  ///< A body below this has fallen out of the level.
};

/// Throws `FileError` for a map with no spawn or with a value that isn't a number.
Layout make_layout(const map::Blockout& blockout, const Tuning& tuning);

}  // namespace footfall::sim
