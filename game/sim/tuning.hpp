#pragma once

#include <array>

namespace footfall::sim {

/// The body and how it moves. The defaults are Quake's, so that its maps play as they were built.
struct Tuning {
    float radius_m = 0.5F;
    float height_m = 1.75F;  ///< More than twice the radius.
    float eye_height_m = 1.45F;
    float step_height_m = 0.5625F;
    float min_ground_normal_z = 0.7F;  ///< Steeper than this, about 45 degrees, is a wall.
    float gravity_m_s2 = 25;
    float run_speed_m_s = 10;
    float jump_speed_m_s = 8.4375F;
    float ground_acceleration_per_s = 10;  ///< In run speeds.
    float air_acceleration_per_s = 1.5F;
    float friction_per_s = 6;
    float stop_speed_m_s = 3;  ///< Below this, friction is constant, so that a body comes to rest.
    float full_health = 100;
    float lava_damage_per_s = 240;
    float slime_damage_per_s = 30;
    float respawn_delay_s = 1.5F;
};

struct Weapon {
    const char* name;
    float damage;  ///< Of each pellet.
    int pellets;
    float spread_deg;
    float interval_s;
};

inline constexpr std::array weapons{
    Weapon{"rifle", 12, 1, 1.2F, 0.15F},
    Weapon{"shotgun", 9, 8, 5, 0.8F},
    Weapon{"railgun", 80, 1, 0, 1.4F},
};

}  // namespace footfall::sim
