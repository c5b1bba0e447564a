#include "game/client/drawing/feel.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "game/client/drawing/effects.hpp"
#include "game/client/drawing/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

constexpr float bob_cycle_m = 4.6F;
constexpr float sprint_widens_deg = 8;
constexpr vec3 at_the_hip(0.58F, -0.21F, -0.2F);

float bob_phase(float stride_m) { return stride_m / bob_cycle_m * glm::two_pi<float>(); }

}  // namespace

void Feel::observe(const sim::Match& match, sim::Seat seat) {
    const sim::Player& player = match.players()[seat];
    const sim::Runner& runner = player.runner;
    const sim::Tuning::Ground& ground = match.arena().tuning.ground;
    const float speed_m_s = glm::length(runner.body.level_velocity());
    const bool fast = speed_m_s > 1.15F * ground.walk_speed_m_s && ground.sprint_speed_m_s > ground.walk_speed_m_s;
    sprint_ = glm::mix(sprint_, fast ? 1.0F : 0.0F, 0.12F);
    const bool striding = runner.state == sim::State::ground || runner.state == sim::State::wall_run;
    pace_ = glm::mix(pace_, striding && player.in_play() ? std::min(speed_m_s / 10, 1.0F) : 0, 0.15F);
    dip_m_ = std::max(dip_m_ * 0.86F, runner.body.ground ? std::min(fall_m_s_ * 0.011F, 0.2F) : 0);
    fall_m_s_ = std::max(-runner.body.rise_m_s(), 0.0F) * (runner.body.ground ? 0.0F : 1.0F);
    kick_deg_ = player.gun.kick_deg;
    const sim::Aim turn = player.last_command.turn;
    sway_ = {glm::mix(sway_.yaw_deg, glm::clamp(-turn.yaw_deg, -4.0F, 4.0F), 0.18F),
             glm::mix(sway_.pitch_deg, glm::clamp(-turn.pitch_deg, -4.0F, 4.0F), 0.18F)};
    for (const sim::Event& event : match.events()) {
        if (event.seat != seat) continue;
        if (event.kind == Kind::shot) fired_s_ = match.time_s();
        if (event.kind != Kind::draw && event.kind != Kind::swap && event.kind != Kind::spawn) continue;
        raised_s_ = match.time_s();
        drew_ = event.kind == Kind::draw;
    }
}

void Feel::shake(sim::Runner& runner, float stride_m, const Settings& settings) const {
    runner.aim = runner.aim.turned({0, kick_deg_});
    if (settings.reduced_motion) {
        runner.tilt_deg = 0;
        return;
    }
    runner.eye_from_centre -= runner.body.up * (dip_m_ + 0.035F * pace_ * std::abs(std::sin(bob_phase(stride_m))));
}

Lens Feel::lens(const sim::Match& match, sim::Seat seat, const Settings& settings) const {
    return {settings.field_of_view_deg + (settings.reduced_motion ? 0 : sprint_widens_deg * sprint_),
            zoom(match, seat)};
}

void Feel::add_held(Mesh& mesh, const sim::Match& match, sim::Seat seat, double now_s, float stride_m,
                    const Settings& settings) const {
    const sim::Player& player = match.players()[seat];
    const sim::Weapon& weapon = match.weapon_of(seat);
    if (!player.in_play() || scoped(match, seat)) return;
    const float aimed = glm::smoothstep(0.0F, 1.0F, player.gun.aimed);
    const float loose = (settings.reduced_motion ? 0.0F : 1.0F) * (1 - 0.85F * aimed);
    const float kick = fading(now_s, fired_s_, std::min(0.8F / weapon.shots_per_s, 0.3F)) *
                       std::min(0.4F + weapon.recoil_deg / 4, 1.3F);
    const float lowered = glm::smoothstep(0.0F, 1.0F, fading(now_s, raised_s_, match.arena().tuning.hands.raise_s));
    // It is carried across the body at a sprint, but not just after a shot.
    const float carried = sprint_ * pace_ * (1 - aimed) * (1 - std::min(3 * fading(now_s, fired_s_, 0.9), 1.0F));
    const float phase = bob_phase(stride_m);

    vec3 place = glm::mix(at_the_hip, vec3(0.48F, 0, -sight_height_m(weapon.look)), aimed);
    place += vec3(-0.06F * kick, 0.04F * carried, -0.3F * lowered - 0.03F * carried);
    place +=
        vec3(0, 0.014F * pace_ * std::cos(phase), -0.01F * pace_ * std::abs(std::sin(phase)) - 0.2F * dip_m_) * loose;
    const sim::Aim aim{sway_.yaw_deg * loose + 28 * carried,
                       sway_.pitch_deg * loose + 7 * kick * (1 - 0.7F * aimed) - 35 * lowered - 12 * carried};
    // A drawn card comes up with a flourish.
    const glm::mat4 grip =
        glm::rotate(pose_at(place, aim), glm::radians((drew_ ? 150.0F : 25.0F) * lowered), vec3(1, 0, 0));
    add_gun(mesh, grip, weapon.look);
    add_box(mesh, grip, {-0.05, -0.032, -0.135}, {0.035, 0.032, -0.055}, vec3(0.16F));
    add_box(mesh, glm::rotate(glm::translate(grip, vec3(-0.04, -0.01, -0.1)), -0.5F, vec3(0, 1, -0.5F)),
            {-0.45, -0.038, -0.038}, {0, 0.038, 0.038}, seat_colour(seat) * 0.85F);
    if (const float flash = fading(now_s, fired_s_, 0.06); flash > 0)
        add_spark(mesh, muzzle(grip, weapon.look) + vec3(0.04F, 0, 0),
                  (0.012F + weapon.look.bore_m * 0.6F) * (0.5F + flash),
                  static_cast<float>(std::fmod(fired_s_ * 5000, 90)), glm::mix(weapon.look.colour, vec3(1), 0.6F));
}

}  // namespace footfall::client
