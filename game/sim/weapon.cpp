#include "game/sim/weapon.hpp"

#include "game/sim/command.hpp"

namespace footfall::sim {

std::vector<Section> sections_of(Weapon& weapon) {
    Weapon& w = weapon;
    return {{"weapon",
             nullptr,
             {{"damage", &w.damage, 0, 1e6},
              {"shots_per_s", &w.shots_per_s, 0.01, steps_per_second},
              maybe({"automatic", &w.automatic}),
              maybe({"burst", &w.burst, 1, 100}),
              maybe({"burst_shots_per_s", &w.burst_shots_per_s, 0.01, steps_per_second}),
              maybe({"pellets", &w.pellets, 1, 64}),
              maybe({"hip_spread_deg", &w.hip_spread_deg, 0, 60}),
              maybe({"aimed_spread_deg", &w.aimed_spread_deg, 0, 60}),
              {"ammunition", &w.ammunition, 1, 9999},
              maybe({"range_m", &w.range_m, 0.1, 2000}),
              maybe({"knockback_m_s", &w.knockback_m_s, 0, 200}),
              maybe({"recoil_deg", &w.recoil_deg, 0, 45}),
              maybe({"zoom", &w.zoom, 1, 20})}},
            {"projectile",
             &w.projectile.on,
             {{"speed_m_s", &w.projectile.speed_m_s, 0.1, 5000},
              maybe({"gravity_share", &w.projectile.gravity_share, -10, 10}),
              maybe({"drag_per_s", &w.projectile.drag_per_s, 0, 100}),
              maybe({"lifetime_s", &w.projectile.lifetime_s, 0.02, 30}),
              maybe({"bounce_share", &w.projectile.bounce_share, 0, 1})}},
            {"splash",
             &w.splash.on,
             {{"radius_m", &w.splash.radius_m, 0.1, 100},
              {"damage", &w.splash.damage, 0, 1e6},
              maybe({"knockback_m_s", &w.splash.knockback_m_s, 0, 200}),
              maybe({"own_share", &w.splash.own_share, 0, 1})}},
            {"look",
             nullptr,
             {{"colour", &w.look.colour, 0, 1},
              maybe({"length_m", &w.look.length_m, 0.1, 1.5}),
              maybe({"bore_m", &w.look.bore_m, 0.005, 0.2}),
              maybe({"barrels", &w.look.barrels, 0, 4}),
              maybe({"tracer_s", &w.look.tracer_s, 0, 1})}},
            {"sound",
             nullptr,
             {{"pitch_hz", &w.sound.pitch_hz, 20, 8000},
              maybe({"length_s", &w.sound.length_s, 0.01, 3}),
              maybe({"noise_share", &w.sound.noise_share, 0, 1})}}};
}

}  // namespace footfall::sim
