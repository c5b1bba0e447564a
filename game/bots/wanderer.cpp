#include "game/bots/wanderer.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

using glm::vec3;

constexpr float far_m = 12;
constexpr float sight_m = 22;
constexpr float turn_deg_per_step = 7;
/// It looks around ten times a second, which is also its reaction time.
constexpr int steps_per_glance = 6;

bool hurts(const sim::Volume& volume) {
    const auto* liquid = std::get_if<sim::effect::Liquid>(&volume.effect);
    return std::holds_alternative<sim::effect::Hurt>(volume.effect) || (liquid != nullptr && liquid->damage_per_s > 0);
}

}  // namespace

sim::Command Wanderer::decide(const sim::Match& match) {
    const sim::Runner& self = match.players()[seat_].runner;
    if (!match.players()[seat_].in_play()) {
        steps_on_heading_ = 0;
        return {};
    }
    steps_blocked_ = glm::length(self.body.velocity) < 2 ? steps_blocked_ + 1 : 0;
    const bool glancing = match.steps() % steps_per_glance == 0;
    if (--steps_on_heading_ <= 0 || steps_blocked_ % 20 == 19 ||
        (glancing && self.body.ground && room_towards(match, heading_deg_) < 3)) {
        choose_heading(match);
    }
    if (glancing) {
        target_ = aim_at_nearest_in_sight(match);
        if (target_) target_ = target_->turned({between(-9, 9), between(-4, 4)});
    }

    sim::Command command;
    const sim::Aim error = self.aim.turn_to(target_.value_or(sim::Aim{heading_deg_, 0}));
    command.turn = {std::clamp(error.yaw_deg, -turn_deg_per_step, turn_deg_per_step),
                    std::clamp(error.pitch_deg, -turn_deg_per_step, turn_deg_per_step)};
    const float bearing = glm::radians(heading_deg_ - self.aim.yaw_deg - command.turn.yaw_deg);
    command.forward = 0.8F * std::cos(bearing);
    command.right = -0.8F * std::sin(bearing);
    command.sprint = !target_;
    command.jump = steps_blocked_ % 20 == 8 || now_and_then(0.3F);
    command.fire = target_ ? std::abs(error.yaw_deg) < turn_deg_per_step : now_and_then(0.3F);
    if (now_and_then(0.12F)) command.weapon = static_cast<std::uint8_t>(random_() % sim::weapons.size());
    return command;
}

/// How far it could run that way before a wall or, just ahead, a drop or something that hurts.
float Wanderer::room_towards(const sim::Match& match, float yaw_deg) const {
    const sim::Collision& collision = match.world().collision();
    const sim::Runner& self = match.players()[seat_].runner;
    const vec3 direction = self.frame * sim::Aim{yaw_deg, 0}.direction();
    const float room_m = collision.ray(self.eye(), direction, far_m).distance_m;
    const vec3 ahead = self.eye() + direction * std::min(2.5F, 0.9F * room_m);
    const sim::RayHit drop = collision.ray(ahead, -self.body.up, far_m);
    const vec3 landing = ahead - self.body.up * (drop.distance_m - 0.05F);
    const sim::Bounds fall = sim::Bounds{ahead, ahead}.joined({landing, landing});
    const bool harmful = std::ranges::any_of(
        match.arena().layout.volumes, [&](const sim::Volume& volume) { return hurts(volume) && volume.touches(fall); });
    return harmful || !drop.entity ? 0 : room_m;
}

void Wanderer::choose_heading(const sim::Match& match) {
    const float before_deg = heading_deg_;
    float best = -far_m;
    for (int attempt = 0; attempt < 5; ++attempt) {
        const float turn_deg = between(-180, 180);
        const float appeal = room_towards(match, before_deg + turn_deg) - std::abs(turn_deg) / 30;
        if (appeal > best) {
            best = appeal;
            heading_deg_ = std::remainder(before_deg + turn_deg, 360.0F);
        }
    }
    steps_on_heading_ = static_cast<int>(between(0.6F, 2.5F) * sim::steps_per_second);
}

std::optional<sim::Aim> Wanderer::aim_at_nearest_in_sight(const sim::Match& match) const {
    const sim::Runner& self = match.players()[seat_].runner;
    std::optional<sim::Aim> aim;
    float nearest_m = sight_m;
    for (const sim::Player& other : match.players()) {
        const vec3 to_chest = other.runner.body.centre() - self.eye();
        const float distance_m = glm::length(to_chest);
        if (&other.runner == &self || !other.in_play() || distance_m >= nearest_m ||
            glm::dot(sim::unit(to_chest), self.look()) < 0.5F)
            continue;
        if (match.world().collision().ray(self.eye(), sim::unit(to_chest), distance_m).entity) continue;
        nearest_m = distance_m;
        aim = sim::Aim::along(glm::inverse(self.frame) * to_chest);
    }
    return aim;
}

}  // namespace footfall::bots
