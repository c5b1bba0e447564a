#include "game/client/drawing/stagehand.hpp"

#include <algorithm>

#include "game/client/drawing/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

/// Nearer its owner's eye than this, a projectile would fill the view.
constexpr float projectile_shows_m = 1.2F;

}  // namespace

vec3 colour_of(const sim::Match& match, sim::Seat seat) {
    return match.players()[seat].breed ? match.weapon_of(seat).look.colour : seat_colour(seat);
}

Stagehand::Stagehand(const sim::Match& match, std::map<sim::EntityId, Mesh> movable) : movable_(std::move(movable)) {
    latest_.strides_m.resize(match.players().size());
    take_snapshot(match);
    before_ = latest_;
}

void Stagehand::observe(const sim::Match& match) {
    before_ = latest_;
    take_snapshot(match);
    for (const sim::Event& event : match.events()) observe(match, event);
    while (!effects_.empty() && match.time_s() - effects_.front().at_s > longest_effect_s) effects_.pop_front();
}

void Stagehand::observe(const sim::Match& match, const sim::Event& event) {
    const sim::Runner& own = latest_.runners[event.seat];
    const double now_s = match.time_s();
    if (event.kind == Kind::spawn || event.kind == Kind::teleport) before_.runners[event.seat] = own;
    if (event.kind == Kind::death)
        effects_.push_back({Effect::Kind::shatter, now_s, own.body.centre(), colour_of(match, event.seat)});
    if (event.weapon == nullptr || !event.other_place) return;
    const sim::Weapon& weapon = *event.weapon;
    if (event.kind == Kind::blast)
        effects_.push_back({Effect::Kind::blast, now_s, *event.other_place, {1, 0.75, 0.3}, weapon.splash.radius_m});
    if (event.kind != Kind::shot && event.kind != Kind::impact) return;
    if (event.other || weapon.look.barrels > 0)
        effects_.push_back({Effect::Kind::impact, now_s, *event.other_place,
                            event.other ? colour_of(match, *event.other) : vec3(1, 0.9, 0.55)});
    if (event.kind == Kind::shot) {
        const vec3 from_eye =
            glm::mix(vec3(0.9F, -0.2F, -0.18F), vec3(0.9F, 0, -0.1F), match.players()[event.seat].gun.aimed);
        effects_.push_back({Effect::Kind::tracer, now_s, *event.other_place, weapon.look.colour, weapon.look.tracer_s,
                            pose_at(own.eye(), own.aim, own.view_frame) * glm::vec4(from_eye, 1)});
    }
}

float Stagehand::stride_m(sim::Seat seat, float between) const {
    return glm::mix(before_.strides_m[seat], latest_.strides_m[seat], between);
}

sim::Runner Stagehand::runner(sim::Seat seat, float between) const {
    const sim::Runner& before = before_.runners[seat];
    sim::Runner blend = latest_.runners[seat];
    const vec3 eye = glm::mix(before.eye(), blend.eye(), between);
    // A crouch moves the middle but not the feet, and a turn of gravity the feet but not the middle.
    const bool same_way_up = before.body.up == blend.body.up;
    blend.body.feet -=
        (same_way_up ? blend.body.feet - before.body.feet : blend.body.centre() - before.body.centre()) * (1 - between);
    blend.eye_from_centre = eye - blend.body.centre();
    blend.view_frame = glm::slerp(before.view_frame, blend.view_frame, between);
    blend.tilt_deg = glm::mix(before.tilt_deg, blend.tilt_deg, between);
    return blend;
}

void Stagehand::pose(Cast& cast, const sim::Match& match, float between, bool real_shadows) const {
    cast.moving.clear();
    cast.translucent.clear();
    cast.figures.resize(latest_.runners.size());
    for (const auto& [entity, pose] : latest_.poses) {
        const auto before = before_.poses.find(entity);
        add_posed(cast.moving, before == before_.poses.end() ? pose : before->second * (1 - between) + pose * between,
                  movable_.at(entity));
    }
    for (sim::Seat seat = 0; seat < latest_.runners.size(); ++seat) {
        cast.figures[seat].first = static_cast<int>(cast.moving.size());
        if (match.players()[seat].alive()) add_player(cast, match, seat, between, real_shadows);
        cast.figures[seat].second = static_cast<int>(cast.moving.size());
    }
    add_things(cast, match, between);
    for (const Effect& effect : effects_)
        add_effect(cast, effect, match.time_s() + static_cast<double>(between * sim::step_s));
}

void Stagehand::add_player(Cast& cast, const sim::Match& match, sim::Seat seat, float between,
                           bool real_shadows) const {
    const sim::Player& player = match.players()[seat];
    sim::Runner posed = runner(seat, between);
    posed.aim = player.asleep ? sim::Aim{posed.aim.yaw_deg, -50} : player.gun_aim();
    const FigurePose figure = figure_pose(posed, stride_m(seat, between));
    const sim::Weapon::Look& weapon = match.weapon_of(seat).look;
    if (player.has(sim::Power::invisibility)) return add_gun(cast.moving, figure.gun_arm, weapon);
    // It flashes as it is hurt, and pulses while it has a power.
    const float flash =
        player.hurt_at > 0 ? fading(static_cast<double>(match.steps()), static_cast<double>(player.hurt_at), 8) : 0;
    const bool powered = std::ranges::max(player.steps_of_power) > 0 && match.steps() % 20 < 10;
    add_figure(cast.moving, figure, glm::mix(colour_of(match, seat), vec3(1.4F), powered ? 0.6F : 0.7F * flash),
               &weapon, player.breed.has_value());
    const sim::Body& body = posed.body;
    const sim::RayHit floor = real_shadows ? sim::RayHit() : match.world().collision().ray(body.centre(), -body.up, 12);
    if (floor.entity)
        add_rod(cast.translucent, pose_at(body.centre() - body.up * floor.distance_m, sim::Aim::along(floor.normal)),
                0.015F, 0.02F, 0.42F, vec3(0.05F), Finish::shadow);
}

void Stagehand::take_snapshot(const sim::Match& match) {
    latest_.runners.clear();
    for (const sim::Player& player : match.players()) {
        if (player.in_play() && player.runner.state != sim::State::air)
            latest_.strides_m[latest_.runners.size()] += glm::length(player.runner.body.velocity) * sim::step_s;
        latest_.runners.push_back(player.runner);
    }
    latest_.poses.clear();
    for (const auto& [entity, mesh] : movable_) {
        if (const auto pose = match.world().pose(entity)) latest_.poses[entity] = *pose;
    }
}

void Stagehand::add_things(Cast& cast, const sim::Match& match, float between) {
    const double now_s = match.time_s() + static_cast<double>(between * sim::step_s);
    const auto spin_deg = static_cast<float>(std::fmod(now_s * 90, 360));
    for (const sim::Volume& volume : match.arena().layout.volumes) {
        const auto* pickup = std::get_if<sim::effect::Pickup>(&volume.effect);
        if (pickup != nullptr && match.world().active(volume))
            add_item(cast.moving, pose_at(volume.bounds.centre() + vec3(0, 0, 0.15F), {spin_deg, 0}), pickup->item,
                     match.arena().armoury);
    }
    for (const sim::Projectile& shot : match.projectiles()) {
        const vec3 nose = shot.place - shot.velocity * (sim::step_s * (1 - between));
        if (glm::distance(nose, match.players()[shot.owner].runner.eye()) < projectile_shows_m) continue;
        const sim::Weapon::Look& look = shot.weapon->look;
        const float trail_m = std::min(glm::length(shot.velocity) * 0.025F,
                                       glm::distance(nose, match.players()[shot.owner].runner.eye()) - 1);
        add_ball(cast.moving, nose, look.bore_m * 1.8F, look.colour, Finish::glow);
        if (trail_m > 0.05F)
            add_beam(cast.moving, nose - sim::unit(shot.velocity) * trail_m, nose, look.bore_m * 0.6F,
                     glm::mix(look.colour, vec3(1), 0.6F));
    }
    if (const auto height_m = match.world().flood_m()) {
        const sim::Bounds& level = match.arena().layout.alive_within;
        // A sheet that shows from above and from below.
        add_box(cast.translucent, glm::mat4(1), {level.min.x, level.min.y, *height_m - 0.01F},
                {level.max.x, level.max.y, *height_m}, flood_colour, Finish::water);
    }
}

}  // namespace footfall::client
