#pragma once

#include "game/sim/settings_file.hpp"

namespace footfall::sim {

/// game/content/weapons/rifle.toml and grenade.toml say what each setting does.
struct Weapon {
    std::string name;
    float damage = 0;  ///< Of each pellet that hits.
    float shots_per_s = 1;
    bool automatic = false;
    int burst = 1;
    float burst_shots_per_s = 15;
    int pellets = 1;
    float hip_spread_deg = 0;
    float aimed_spread_deg = 0;
    int ammunition = 1;
    float range_m = 200;
    float knockback_m_s = 0;
    float recoil_deg = 0;
    float zoom = 1.25;

    struct Projectile {
        bool on = false;
        float speed_m_s = 0;
        float gravity_share = 0;
        float drag_per_s = 0;
        float lifetime_s = 5;
        float bounce_share = 0;
    } projectile;

    struct Splash {
        bool on = false;
        float radius_m = 0;
        float damage = 0;  ///< At the middle, as is the knockback.
        float knockback_m_s = 0;
        float own_share = 0.4F;
    } splash;

    struct Look {
        glm::vec3 colour{1};
        float length_m = 0.5;
        float bore_m = 0.03F;
        int barrels = 1;
        float tracer_s = 0.08F;
    } look;

    struct Sound {
        float pitch_hz = 200;
        float length_s = 0.2F;
        float noise_share = 0.5;
    } sound;

    /// Of one round, if all of it hits.
    [[nodiscard]] float full_damage() const { return (damage + splash.damage) * static_cast<float>(pellets); }
};

/// Where each of a weapon file's settings goes.
std::vector<Section> sections_of(Weapon& weapon);

}  // namespace footfall::sim
