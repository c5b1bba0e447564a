// Shots, rockets and blasts between the players of a match.
#include <algorithm>
#include <utility>

#include "game/sim/match.hpp"

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

constexpr float shot_range_m = 200;
/// Gentler blows aren't worth an event each.
constexpr float logged_knockback_m_s = 2;
/// A blast starts this far short of the surface that it hit, so that the surface doesn't shield everything.
constexpr float blast_standoff_m = 0.1F;

/// How far along a ray the cylinder around a capsule is first met, if it is.
std::optional<float> distance_to(const Capsule& body, vec3 from, vec3 direction) {
    const vec3 offset = across(from - body.feet, body.up);
    const vec3 flat = across(direction, body.up);
    const float a = std::max(glm::dot(flat, flat), 1e-9F);
    const float b = glm::dot(offset, flat);
    const float c = glm::dot(offset, offset) - body.radius_m * body.radius_m;
    if (b * b < a * c) return {};
    const float half_chord = std::sqrt(b * b - a * c);
    const float rise = std::abs(glm::dot(direction, body.up)) < 1e-6F ? 1e-6F : glm::dot(direction, body.up);
    const float at_feet = glm::dot(body.feet - from, body.up) / rise;
    const float at_head = at_feet + body.height_m / rise;
    const float enter = std::max({(-b - half_chord) / a, std::min(at_feet, at_head), 0.0F});
    const float leave = std::min((-b + half_chord) / a, std::max(at_feet, at_head));
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace

void Match::fire(Seat seat) {
    Player& shooter = players_[seat];
    const Runner& runner = shooter.runner;
    const Weapon& weapon = weapons[shooter.weapon];
    shooter.steps_to_fire = steps_in(weapon.interval_s);
    const std::size_t shot = events_.size();
    report(Kind::shot, seat).weapon = weapon.name;
    if (weapon.speed_m_s > 0) {
        rockets_.push_back({runner.eye(), runner.look(), seat, &weapon});
        return;
    }

    std::uniform_real_distribution<float> stray(-weapon.spread_deg, std::nextafter(weapon.spread_deg, 90.0F));
    std::map<Seat, std::pair<float, vec3>> blows;
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const vec3 direction = runner.frame * runner.aim.turned({stray(random_), stray(random_)}).direction();
        const Trace path = trace(runner.eye(), direction, shot_range_m, seat);
        if (pellet == 0 || path.victim) events_[shot].other_place = path.end;
        if (path.entity) world_->strike(*path.entity, path.end, direction * weapon.knockback_m_s, seat);
        if (!path.victim) continue;
        events_[shot].other = path.victim;
        blows[*path.victim].first += weapon.damage;
        blows[*path.victim].second += direction * weapon.knockback_m_s;
    }
    float damage = 0;
    for (const auto& [victim, blow] : blows) damage += hit(victim, blow.first, blow.second, weapon, seat);
    events_[shot].value = damage;
}

void Match::fly_rockets() {
    for (Rocket rocket : std::exchange(rockets_, {})) {
        const float stride_m = rocket.weapon->speed_m_s * step_s;
        const Trace path = trace(rocket.place, rocket.direction, stride_m, rocket.owner);
        rocket.place = path.end;
        rocket.flown_m += stride_m;
        if (path.entity) world_->strike(*path.entity, path.end, {}, rocket.owner);
        if (path.entity || path.victim) {
            explode(path.end - rocket.direction * blast_standoff_m, *rocket.weapon, rocket.owner);
        } else if (rocket.flown_m < shot_range_m) {
            rockets_.push_back(rocket);
        }
    }
}

void Match::explode(vec3 centre, const Weapon& weapon, Seat owner) {
    const auto strength_at = [&](vec3 place, std::optional<EntityId> own) {
        const float distance_m = glm::distance(place, centre);
        if (distance_m >= weapon.blast_radius_m) return 0.0F;
        const auto cover = distance_m < 1e-3F
                               ? std::nullopt
                               : world_->collision().ray(centre, unit(place - centre), distance_m).entity;
        return cover && cover != own ? 0 : 1 - distance_m / weapon.blast_radius_m;
    };
    const std::size_t blast = events_.size();
    report(Kind::blast, owner).weapon = weapon.name;
    events_[blast].other_place = centre;
    float damage = 0;
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        const vec3 middle = players_[seat].runner.body.centre();
        const float strength = players_[seat].in_play() ? strength_at(middle, {}) : 0;
        if (strength == 0) continue;
        const float dealt = hit(seat, weapon.damage * strength * (seat == owner ? own_blast_share : 1),
                                unit(middle - centre) * (weapon.knockback_m_s * strength), weapon, owner);
        if (seat != owner) damage += dealt;
    }
    events_[blast].value = damage;
    for (const auto& [prop, place] : world_->props().places()) {
        if (const float strength = strength_at(place, prop); strength > 0)
            world_->strike(prop, place, unit(place - centre) * (weapon.knockback_m_s * strength), owner);
    }
}

Match::Trace Match::trace(vec3 from, vec3 direction, float range_m, Seat shooter) const {
    auto [distance_m, entity] = world_->collision().ray(from, direction, range_m);
    std::optional<Seat> victim;
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        if (seat == shooter || !players_[seat].in_play()) continue;
        if (const auto to_body_m = distance_to(players_[seat].runner.body, from, direction);
            to_body_m && *to_body_m < distance_m) {
            distance_m = *to_body_m;
            victim = seat;
            entity.reset();
        }
    }
    return {from + direction * distance_m, victim, entity};
}

float Match::hit(Seat victim, float damage, vec3 knockback, const Weapon& weapon, Seat attacker) {
    Player& player = players_[victim];
    const float dealt = std::min(damage, player.health);
    knock_back(player.runner, knockback);
    if (glm::length(knockback) >= logged_knockback_m_s) {
        Event& event = report(Kind::knockback, victim);
        event.other = attacker;
        event.weapon = weapon.name;
        event.value = glm::length(knockback);
    }
    hurt(victim, damage, "weapon", attacker, weapon.name);
    return dealt;
}

}  // namespace footfall::sim
