#include "game/client/stagehand.hpp"

#include "game/client/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

constexpr double tracer_s = 0.12;
constexpr double blast_s = 0.3;

}  // namespace

Stagehand::Stagehand(const sim::Match& match, std::map<sim::EntityId, Mesh> movable) : movable_(std::move(movable)) {
    latest_.strides_m.resize(match.players().size());
    take_snapshot(match);
    before_ = latest_;
}

void Stagehand::observe(const sim::Match& match) {
    before_ = latest_;
    take_snapshot(match);
    for (const sim::Event& event : match.events()) {
        const sim::Runner& own = latest_.runners[event.seat];
        if (event.kind == Kind::spawn || event.kind == Kind::teleport) before_.runners[event.seat] = own;
        if ((event.kind == Kind::shot || event.kind == Kind::blast) && event.other_place) {
            flashes_.push_back({muzzle(held_grip(pose_at(own.eye(), own.aim, own.view_frame), 0)), *event.other_place,
                                match.time_s(), event.kind == Kind::blast});
        }
    }
    while (!flashes_.empty() && match.time_s() - flashes_.front().at_s > blast_s) flashes_.pop_front();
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

Cast Stagehand::cast(const sim::Match& match, float between, std::optional<sim::Seat> unseen) const {
    Cast cast;
    for (const auto& [entity, pose] : latest_.poses) {
        const auto before = before_.poses.find(entity);
        add_posed(cast.moving, before == before_.poses.end() ? pose : before->second * (1 - between) + pose * between,
                  movable_.at(entity));
    }
    for (sim::Seat seat = 0; seat < latest_.runners.size(); ++seat) {
        if (seat == unseen || !match.players()[seat].alive()) continue;
        const float stride_m = glm::mix(before_.strides_m[seat], latest_.strides_m[seat], between);
        add_figure(cast.moving, figure_pose(runner(seat, between), stride_m), seat, match.players()[seat].weapon);
    }
    add_effects(cast, match, between);
    return cast;
}

void Stagehand::take_snapshot(const sim::Match& match) {
    latest_.runners.clear();
    for (const sim::Player& player : match.players()) {
        if (player.in_play())
            latest_.strides_m[latest_.runners.size()] += glm::length(player.runner.body.velocity) * sim::step_s;
        latest_.runners.push_back(player.runner);
    }
    latest_.poses.clear();
    for (const auto& [entity, mesh] : movable_) {
        if (const auto pose = match.world().pose(entity)) latest_.poses[entity] = *pose;
    }
}

void Stagehand::add_effects(Cast& cast, const sim::Match& match, float between) const {
    const double now_s = match.time_s() + static_cast<double>(between * sim::step_s);
    const auto spin_deg = static_cast<float>(std::fmod(now_s * 90, 360));
    for (const sim::Volume& volume : match.arena().layout.volumes) {
        const auto* pickup = std::get_if<sim::effect::Pickup>(&volume.effect);
        if (pickup == nullptr || !match.world().active(volume)) continue;
        add_spark(cast.moving, volume.bounds.centre() + vec3(0, 0, 0.2F), 0.18F, spin_deg,
                  pickup->health > 0 ? vec3(0.3, 1.3, 0.5) : vec3(1.3, 1.1, 0.3), Finish::plain);
    }
    for (const sim::Rocket& rocket : match.rockets()) {
        const vec3 nose = rocket.place - rocket.direction * (rocket.weapon->speed_m_s * sim::step_s * (1 - between));
        if (rocket.flown_m > 1.5F) add_beam(cast.moving, nose - rocket.direction * 0.6F, nose, 0.06F, {1, 0.7, 0.25});
    }
    for (const Flash& flash : flashes_) {
        const float strength = fading(now_s, flash.at_s, flash.blast ? blast_s : tracer_s);
        if (strength == 0) continue;
        if (flash.blast)
            add_spark(cast.translucent, flash.to, 1.6F * (1 - strength * strength), spin_deg, {1, 0.55, 0.15},
                      Finish::water);
        if (!flash.blast) add_beam(cast.moving, flash.from, flash.to, 0.012F * strength, {1, 0.92, 0.55});
        add_spark(cast.moving, flash.to, (flash.blast ? 0.6F : 0.1F) * strength, -spin_deg, {1, 0.85, 0.4});
    }
    if (const auto height_m = match.world().flood_m()) {
        const sim::Bounds& level = match.arena().layout.alive_within;
        // A sheet that shows from above and from below.
        add_box(cast.translucent, glm::mat4(1), {level.min.x, level.min.y, *height_m - 0.01F},
                {level.max.x, level.max.y, *height_m}, flood_colour, Finish::water);
    }
}

}  // namespace footfall::client
