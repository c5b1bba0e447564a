#pragma once

#include <filesystem>
#include <string>

namespace footfall::sim {

/// Every number of movement. game/content/tuning/parkour.toml says what each one does.
struct Tuning {
    struct Body {
        float radius_m = 0;
        float height_m = 0;
        float crouched_height_m = 0;
        float eye_below_top_m = 0;
        float step_height_m = 0;
        float steepest_slope_deg = 0;
        float gravity_m_s2 = 0;
        float top_speed_m_s = 0;
    } body;

    struct Ground {
        float walk_speed_m_s = 0;
        float sprint_speed_m_s = 0;
        float crouch_speed_m_s = 0;
        float acceleration_per_s = 0;
        float friction_per_s = 0;
        float stop_speed_m_s = 0;
    } ground;

    struct Air {
        float acceleration_m_s2 = 0;
        float steering_speed_m_s = 0;
    } air;

    struct Jump {
        float speed_m_s = 0;
        float coyote_s = 0;
        float buffer_s = 0;
    } jump;

    struct Water {
        float wading_speed_share = 0;
        float swim_speed_m_s = 0;
        float drag_per_s = 0;
        float sink_speed_m_s = 0;
        float breath_s = 0;
        float drowning_damage_per_s = 0;
    } water;

    struct Health {
        float full = 0;
        float lava_damage_per_s = 0;
        float slime_damage_per_s = 0;
        float respawn_delay_s = 0;
        float regeneration_delay_s = 0;
        float regeneration_per_s = 0;
        float credit_s = 0;
    } health;

    struct Hands {
        float raise_s = 0;
        float draw_cooldown_s = 0;
        float aim_s = 0;
        float aimed_speed_share = 0;
        float recoil_recovery_per_s = 0;
    } hands;

    struct Camera {
        float crouch_speed_m_s = 0;
        float gravity_turn_deg_per_s = 0;
    } camera;

    struct Crouch {
        bool on = false;
        float jump_share = 0;
    } crouch;

    struct Lean {
        bool on = false;
        float reach_m = 0;
        float tilt_deg = 0;
        float speed_per_s = 0;
    } lean;

    struct Dash {
        bool on = false;
        float speed_m_s = 0;
        float duration_s = 0;
        float cooldown_s = 0;
    } dash;

    struct Slide {
        bool on = false;
        float start_speed_m_s = 0;
        float end_speed_m_s = 0;
        float boost_m_s = 0;
        float boost_cooldown_s = 0;
        float slowing_m_s2 = 0;
        float steering_deg_per_s = 0;
    } slide;

    struct Vault {
        bool on = false;
        float highest_ledge_m = 0;
        float reach_m = 0;
        float rise_speed_m_s = 0;
        float exit_speed_m_s = 0;
    } vault;

    struct WallRun {
        bool on = false;
        float speed_m_s = 0;
        float acceleration_m_s2 = 0;
        float start_speed_m_s = 0;
        float reach_m = 0;
        float clearance_m = 0;
        float hold_speed_m_s = 0;
        float duration_s = 0;
        float same_wall_ban_s = 0;
        float sink_speed_m_s = 0;
        float climb_speed_m_s = 0;
        float climb_pitch_deg = 0;
        float vertical_drag_per_s = 0;
        float tilt_deg = 0;
        float tilt_deg_per_s = 0;
    } wall_run;

    struct WallJump {
        bool on = false;
        float away_speed_m_s = 0;
        float up_speed_m_s = 0;
        float repeat_share = 0;
        float reach_m = 0;
        float drag_per_s = 0;
        float drag_s = 0;
    } wall_jump;
};

/// Throws `FileError`, with the line and the key, for a setting that is missing, unknown or out of range.
Tuning read_tuning(const std::filesystem::path& file);

/// Every setting and its value as TOML, the same for equal tunings however their files are laid out.
std::string describe(Tuning tuning);

}  // namespace footfall::sim
