#include "game/bots/wanderer.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace footfall::bots {
namespace {

constexpr float far_m = 12;
constexpr float sight_m = 22;
constexpr float turn_deg_per_step = 7;
/// It looks around ten times a second, which is also its reaction time.
constexpr int steps_per_glance = 6;

float yaw_between(float from_deg, float to_deg) { return std::remainder(to_deg - from_deg, 360.0F); }

}  // namespace

sim::Command Wanderer::decide(const sim::Match& match) {
    const sim::Player& self = match.players()[seat_];
    if (!self.alive()) {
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
    const sim::Aim wanted = target_.value_or(sim::Aim{heading_deg_, 0});
    const float yaw_error = yaw_between(self.aim.yaw_deg, wanted.yaw_deg);
    command.turn = {std::clamp(yaw_error, -turn_deg_per_step, turn_deg_per_step),
                    std::clamp(wanted.pitch_deg - self.aim.pitch_deg, -turn_deg_per_step, turn_deg_per_step)};
    const float bearing = glm::radians(yaw_between(self.aim.yaw_deg + command.turn.yaw_deg, heading_deg_));
    command.forward = 0.8F * std::cos(bearing);
    command.right = -0.8F * std::sin(bearing);
    command.jump = steps_blocked_ % 20 == 8 || now_and_then(0.3F);
    command.fire = target_ ? std::abs(yaw_error) < turn_deg_per_step : now_and_then(0.3F);
    if (now_and_then(0.12F)) command.weapon = static_cast<std::uint8_t>(random_() % sim::weapons.size());
    return command;
}

/// How far it could run that way before a wall or, just ahead, something that hurts.
float Wanderer::room_towards(const sim::Match& match, float yaw_deg) const {
    const sim::Arena& arena = match.arena();
    const glm::vec3 eye = match.eye(match.players()[seat_]);
    const glm::vec3 direction = sim::Aim{yaw_deg, 0}.direction();
    const float room_m = arena.collision.ray(eye, direction, far_m);
    const glm::vec3 ahead = eye + direction * std::min(2.5F, 0.9F * room_m);
    const float drop_m = arena.collision.ray(ahead, {0, 0, -1}, far_m);
    const bool harmful = std::ranges::any_of(arena.layout.volumes, [&](const sim::Volume& volume) {
        return std::holds_alternative<sim::Hurt>(volume.effect) &&
               volume.touches(ahead - glm::vec3(0, 0, drop_m / 2), {0, 0, drop_m / 2 - 0.05F});
    });
    return harmful || drop_m >= far_m ? 0 : room_m;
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
    const sim::Player& self = match.players()[seat_];
    const glm::vec3 eye = match.eye(self);
    std::optional<sim::Aim> aim;
    float nearest_m = sight_m;
    for (const sim::Player& other : match.players()) {
        const glm::vec3 to_chest = other.body.feet + glm::vec3(0, 0, 1) - eye;
        const float distance_m = glm::length(to_chest);
        if (&other == &self || !other.alive() || distance_m >= nearest_m || distance_m < 0.1F) continue;
        const glm::vec3 direction = to_chest / distance_m;
        if (glm::dot(direction, self.aim.direction()) < 0.5F) continue;
        if (match.arena().collision.ray(eye, direction, distance_m) < distance_m) continue;
        nearest_m = distance_m;
        aim = {glm::degrees(std::atan2(direction.y, direction.x)),
               glm::degrees(std::atan2(direction.z, std::hypot(direction.x, direction.y)))};
    }
    return aim;
}

}  // namespace footfall::bots
