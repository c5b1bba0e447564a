#include "game/sim/tuning.hpp"

#include "game/sim/settings_file.hpp"

namespace footfall::sim {
namespace {

std::vector<Section> sections_of(Tuning& t) {
    return {
        {"body",
         nullptr,
         {{"radius_m", &t.body.radius_m, 0.1, 2},
          {"height_m", &t.body.height_m, 0.2, 8},
          {"crouched_height_m", &t.body.crouched_height_m, 0.2, 8},
          {"eye_below_top_m", &t.body.eye_below_top_m, 0.1, 2},
          {"step_height_m", &t.body.step_height_m, 0, 2},
          {"steepest_slope_deg", &t.body.steepest_slope_deg, 5, 80},
          {"gravity_m_s2", &t.body.gravity_m_s2, 0, 200},
          {"top_speed_m_s", &t.body.top_speed_m_s, 1, 200}}},
        {"ground",
         nullptr,
         {{"walk_speed_m_s", &t.ground.walk_speed_m_s},
          {"sprint_speed_m_s", &t.ground.sprint_speed_m_s},
          {"crouch_speed_m_s", &t.ground.crouch_speed_m_s},
          {"acceleration_per_s", &t.ground.acceleration_per_s},
          {"friction_per_s", &t.ground.friction_per_s},
          {"stop_speed_m_s", &t.ground.stop_speed_m_s}}},
        {"air",
         nullptr,
         {{"acceleration_m_s2", &t.air.acceleration_m_s2}, {"steering_speed_m_s", &t.air.steering_speed_m_s}}},
        {"jump",
         nullptr,
         {{"speed_m_s", &t.jump.speed_m_s},
          {"coyote_s", &t.jump.coyote_s, 0, 1},
          {"buffer_s", &t.jump.buffer_s, 0, 1}}},
        {"water",
         nullptr,
         {{"wading_speed_share", &t.water.wading_speed_share, 0, 1},
          {"swim_speed_m_s", &t.water.swim_speed_m_s},
          {"drag_per_s", &t.water.drag_per_s},
          {"sink_speed_m_s", &t.water.sink_speed_m_s},
          {"breath_s", &t.water.breath_s},
          {"drowning_damage_per_s", &t.water.drowning_damage_per_s}}},
        {"health",
         nullptr,
         {{"full", &t.health.full, 1, 1e6},
          {"lava_damage_per_s", &t.health.lava_damage_per_s, 0, 1e6},
          {"slime_damage_per_s", &t.health.slime_damage_per_s, 0, 1e6},
          {"respawn_delay_s", &t.health.respawn_delay_s},
          {"regeneration_delay_s", &t.health.regeneration_delay_s},
          {"regeneration_per_s", &t.health.regeneration_per_s, 0, 1e6},
          {"credit_s", &t.health.credit_s}}},
        {"hands",
         nullptr,
         {{"raise_s", &t.hands.raise_s},
          {"draw_cooldown_s", &t.hands.draw_cooldown_s},
          {"aim_s", &t.hands.aim_s, 0.01, 10},
          {"aimed_speed_share", &t.hands.aimed_speed_share, 0, 1},
          {"recoil_recovery_per_s", &t.hands.recoil_recovery_per_s}}},
        {"camera",
         nullptr,
         {{"crouch_speed_m_s", &t.camera.crouch_speed_m_s, 0.1, 1000},
          {"gravity_turn_deg_per_s", &t.camera.gravity_turn_deg_per_s, 10, 1e5}}},
        {"crouch", &t.crouch.on, {{"jump_share", &t.crouch.jump_share, 0, 1}}},
        {"lean",
         &t.lean.on,
         {{"reach_m", &t.lean.reach_m, 0, 2},
          {"tilt_deg", &t.lean.tilt_deg, 0, 90},
          {"speed_per_s", &t.lean.speed_per_s}}},
        {"dash",
         &t.dash.on,
         {{"speed_m_s", &t.dash.speed_m_s}, {"duration_s", &t.dash.duration_s}, {"cooldown_s", &t.dash.cooldown_s}}},
        {"slide",
         &t.slide.on,
         {{"start_speed_m_s", &t.slide.start_speed_m_s, 0.1, 1000},
          {"end_speed_m_s", &t.slide.end_speed_m_s, 0.1, 1000},
          {"boost_m_s", &t.slide.boost_m_s},
          {"boost_cooldown_s", &t.slide.boost_cooldown_s},
          {"slowing_m_s2", &t.slide.slowing_m_s2},
          {"steering_deg_per_s", &t.slide.steering_deg_per_s}}},
        {"vault",
         &t.vault.on,
         {{"highest_ledge_m", &t.vault.highest_ledge_m, 0, 10},
          {"reach_m", &t.vault.reach_m, 0, 2},
          {"rise_speed_m_s", &t.vault.rise_speed_m_s, 0.1, 1000},
          {"exit_speed_m_s", &t.vault.exit_speed_m_s, 0.1, 1000}}},
        {"wall_run",
         &t.wall_run.on,
         {{"speed_m_s", &t.wall_run.speed_m_s},
          {"acceleration_m_s2", &t.wall_run.acceleration_m_s2},
          {"start_speed_m_s", &t.wall_run.start_speed_m_s, 0.1, 1000},
          {"reach_m", &t.wall_run.reach_m, 0, 2},
          {"clearance_m", &t.wall_run.clearance_m},
          {"hold_speed_m_s", &t.wall_run.hold_speed_m_s},
          {"duration_s", &t.wall_run.duration_s},
          {"same_wall_ban_s", &t.wall_run.same_wall_ban_s},
          {"sink_speed_m_s", &t.wall_run.sink_speed_m_s},
          {"climb_speed_m_s", &t.wall_run.climb_speed_m_s},
          {"climb_pitch_deg", &t.wall_run.climb_pitch_deg, 1, 89},
          {"vertical_drag_per_s", &t.wall_run.vertical_drag_per_s},
          {"tilt_deg", &t.wall_run.tilt_deg, 0, 90},
          {"tilt_deg_per_s", &t.wall_run.tilt_deg_per_s}}},
        {"wall_jump",
         &t.wall_jump.on,
         {{"away_speed_m_s", &t.wall_jump.away_speed_m_s},
          {"up_speed_m_s", &t.wall_jump.up_speed_m_s},
          {"repeat_share", &t.wall_jump.repeat_share, 0, 1},
          {"reach_m", &t.wall_jump.reach_m, 0, 2},
          {"drag_per_s", &t.wall_jump.drag_per_s},
          {"drag_s", &t.wall_jump.drag_s}}},
    };
}

}  // namespace

Tuning read_tuning(const std::filesystem::path& file) {
    const SettingsFile settings(file);
    Tuning tuning;
    settings.read_only(sections_of(tuning));
    const Tuning::Body& body = tuning.body;
    if (body.crouched_height_m < 2 * body.radius_m || body.height_m < body.crouched_height_m ||
        body.eye_below_top_m > body.radius_m) {
        throw settings.fault(
            "body", {},
            "in [body], height_m must be at least crouched_height_m, that at least twice radius_m, and "
            "that at least eye_below_top_m");
    }
    return tuning;
}

std::string describe(Tuning tuning) { return to_toml(sections_of(tuning)); }

}  // namespace footfall::sim
