#pragma once

#include <array>

namespace footfall::sim {

struct Weapon {
    const char* name = "";
    float damage = 0;  ///< Of each pellet, or at the middle of a blast.
    int pellets = 0;
    float spread_deg = 0;
    float interval_s = 0;
    float knockback_m_s = 0;  ///< As for damage.
    float speed_m_s = 0;      ///< Of a rocket. Other shots arrive at once.
    float blast_radius_m = 0;
};

inline constexpr std::array weapons{
    Weapon{"rifle", 12, 1, 1.2F, 0.15F, 0.6F},
    Weapon{"shotgun", 9, 8, 5, 0.8F, 0.9F},
    Weapon{"railgun", 80, 1, 0, 1.4F, 7},
    Weapon{"rocket", 90, 1, 0, 0.9F, 14, 30, 4},
};

/// Of a blast's damage, to whoever fired it.
inline constexpr float own_blast_share = 0.4F;

}  // namespace footfall::sim
