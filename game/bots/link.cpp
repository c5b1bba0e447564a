#include "game/bots/link.hpp"

namespace footfall::bots {

std::optional<sim::WeaponId> jump_weapon(const sim::Armoury& armoury) {
    std::optional<sim::WeaponId> best;
    float strongest_m_s = 0;
    for (std::size_t index = 0; index < armoury.cards; ++index) {
        const sim::Weapon& weapon = armoury.weapons[index];
        if (weapon.projectile.bounce_share > 0 || weapon.splash.knockback_m_s <= strongest_m_s) continue;
        strongest_m_s = weapon.splash.knockback_m_s;
        best = static_cast<sim::WeaponId>(index);
    }
    return best;
}

}  // namespace footfall::bots
