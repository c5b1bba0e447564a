#include "game/bots/gunner.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

constexpr float body_m = 0.55F;
constexpr std::int64_t steps_between_wobbles = 15;

}  // namespace

float worth_at(const sim::Weapon& weapon, float distance_m) {
    const sim::Weapon::Projectile& flight = weapon.projectile;
    if (distance_m > (flight.on ? flight.speed_m_s * flight.lifetime_s * 0.6F : weapon.range_m)) return 0;
    // Spread, a shaky hand and a target that moves while the shot flies all widen where it may land.
    const float stray_m = distance_m * std::tan(glm::radians(weapon.hip_spread_deg + 1)) +
                          (flight.on ? 3 * distance_m / flight.speed_m_s : 0);
    const float size_m = body_m + weapon.splash.radius_m / 4;
    const float own_risk = distance_m < weapon.splash.radius_m * 0.7F ? 0.2F : 1;
    return weapon.full_damage() * static_cast<float>(weapon.burst) * weapon.shots_per_s * own_risk *
           std::min(size_m / std::max(stray_m, 0.01F), 1.0F);
}

float favoured_range_m(const sim::Weapon& weapon) {
    const float best = std::max(worth_at(weapon, 1), worth_at(weapon, 5));
    float range_m = 1;
    for (const float further_m : {3.0F, 5.0F, 8.0F, 12.0F, 18.0F}) {
        if (worth_at(weapon, further_m) > 0.4F * best) range_m = further_m;
    }
    return range_m;
}

void Gunner::step(const sim::Match& match, const Senses& senses, Intent& intent) {
    const sim::Runner& self = match.players()[seat_].runner;
    const auto foe = senses.foe();
    if (!foe) {
        const auto trace = senses.trace();
        const bool fresh = trace && match.steps() - trace->step < sim::steps_per_second / 2;
        if (fresh && glm::distance(trace->feet, self.body.feet) < 20) intent.look = trace->feet - self.body.feet;
        return;
    }
    if (match.steps() % steps_between_wobbles == 0 || match.steps() == foe->since) {
        std::normal_distribution<float> normal;
        wobble_ = vec3{normal(random_), normal(random_), normal(random_)} * glm::radians(skill_.aim_error_deg);
    }
    const sim::Body& body = match.players()[foe->seat].runner.body;
    const float distance_m = glm::distance(body.centre(), self.eye());
    if (match.steps() % 30 == 0) choose_weapon(match, distance_m, intent);
    shoot_at(match, aim_point(match, body) + wobble_ * distance_m, intent);
    const sim::Weapon& weapon = match.weapon_of(seat_);
    const bool reacted = match.steps() - foe->since >= sim::steps_in(skill_.reaction_s);
    intent.buttons.fire = intent.buttons.fire && reacted && worth_at(weapon, distance_m) > 0 &&
                          distance_m > weapon.splash.radius_m * 0.4F;
    intent.buttons.aim = reacted && distance_m > 18 && weapon.aimed_spread_deg < weapon.hip_spread_deg;
}

void Gunner::shoot_at(const sim::Match& match, vec3 point, Intent& intent) const {
    const sim::Player& self = match.players()[seat_];
    const vec3 offset = point - self.runner.eye();
    intent.look = offset;
    const bool on_it =
        glm::dot(sim::unit(offset), self.runner.look()) > std::cos(std::atan2(body_m, glm::length(offset)) + 0.03F);
    intent.buttons.fire = on_it && (match.weapon_of(seat_).automatic || !self.last_command.fire);
}

void Gunner::choose_weapon(const sim::Match& match, float distance_m, Intent& intent) const {
    const sim::Hand& hand = match.players()[seat_].hand;
    const auto worth = [&](const sim::Hand::Card& card) {
        return card.dry() ? 0 : worth_at(match.arena().armoury.weapons[card.weapon], distance_m);
    };
    const sim::Hand::Card& best = *std::ranges::max_element(hand.cards(), {}, worth);
    if (worth(best) > 1.3F * worth(hand.held())) intent.buttons.weapon = best.weapon;
    intent.buttons.draw = hand.has_deck() && worth(best) < 15;
}

vec3 Gunner::aim_point(const sim::Match& match, const sim::Body& foe) const {
    const sim::Weapon& weapon = match.weapon_of(seat_);
    const vec3 eye = match.players()[seat_].runner.eye();
    const vec3 part = weapon.splash.on && foe.ground ? foe.feet + foe.up * 0.3F : foe.centre();
    const vec3 seen = part - foe.velocity * (skill_.reaction_s / 5 - 0.04F);
    if (!weapon.projectile.on) return seen;
    const float flight_s = glm::distance(seen, eye) / weapon.projectile.speed_m_s;
    const vec3 drop = match.world().gravity_at(eye) * (weapon.projectile.gravity_share * flight_s * flight_s / 2);
    return seen + foe.level_velocity() * (flight_s * 0.7F) - drop;
}

}  // namespace footfall::bots
