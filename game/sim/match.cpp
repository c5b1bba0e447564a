#include "game/sim/match.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "game/sim/movement.hpp"

namespace footfall::sim {
namespace {

constexpr float shot_range_m = 200;
constexpr float teleport_exit_speed_m_s = 300 / map_units_per_metre;

int steps_in(float seconds) { return static_cast<int>(std::lround(seconds * steps_per_second)); }

/// How far along a ray an upright cylinder around the body is first met, if it is.
std::optional<float> distance_to_body(glm::vec3 from, glm::vec3 direction, const Body& body, const Tuning& tuning) {
    const glm::vec3 offset = from - body.feet;
    const glm::vec2 flat = direction;
    const float a = std::max(glm::dot(flat, flat), 1e-9F);
    const float b = glm::dot(glm::vec2(offset), flat);
    const float c = glm::dot(glm::vec2(offset), glm::vec2(offset)) - tuning.radius_m * tuning.radius_m;
    if (b * b < a * c) return {};
    const float half_chord = std::sqrt(b * b - a * c);
    const float rise = std::abs(direction.z) < 1e-6F ? 1e-6F : direction.z;
    const float at_feet = -offset.z / rise;
    const float at_head = (tuning.height_m - offset.z) / rise;
    const float enter = std::max({(-b - half_chord) / a, std::min(at_feet, at_head), 0.0F});
    const float leave = std::min((-b + half_chord) / a, std::max(at_feet, at_head));
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace

Match::Match(const Arena& arena, std::size_t seats, std::uint64_t seed)
    : arena_(&arena), random_(seed), players_(seats) {
    std::vector<Spot> spots = arena.layout.spawns;
    // Someone playing alone begins at the map's start.
    if (seats > 1) std::ranges::shuffle(spots, random_);
    for (Seat seat = 0; seat < seats; ++seat) spawn(seat, spots[seat % spots.size()]);
}

void Match::step(std::span<const Command> commands) {
    events_.clear();
    ++steps_;
    const auto& spawns = arena_->layout.spawns;
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        Player& player = players_[seat];
        const Command& command = commands[seat];
        player.aim = player.aim.turned(command.turn);
        if (!player.alive()) {
            if (--player.steps_to_respawn <= 0) spawn(seat, spawns[random_() % spawns.size()]);
            continue;
        }
        move(seat, command);
        touch_volumes(seat);
        if (command.weapon && *command.weapon < weapons.size()) player.weapon = *command.weapon;
        if (player.steps_to_fire > 0) --player.steps_to_fire;
        if (command.fire && player.steps_to_fire == 0 && player.alive()) fire(seat);
    }
}

glm::vec3 Match::eye(const Player& player) const {
    return player.body.feet + glm::vec3(0, 0, arena_->tuning.eye_height_m);
}

void Match::spawn(Seat seat, const Spot& spot) {
    Player& player = players_[seat];
    player.body = place_body(spot.feet, arena_->collision);
    player.aim = Aim{}.turned({spot.yaw_deg, 0});
    player.health = arena_->tuning.full_health;
    player.steps_to_fire = 0;
    events_.push_back({.kind = Event::Kind::spawn, .seat = seat, .feet = player.body.feet});
}

void Match::move(Seat seat, const Command& command) {
    Player& player = players_[seat];
    const glm::vec3 take_off = player.body.feet;
    Command fresh = command;
    fresh.jump = command.jump && !player.jump_held;
    const bool jumped = step_movement(player.body, fresh, player.aim, arena_->collision, arena_->tuning);
    player.jump_held = command.jump && (jumped || player.jump_held);
    if (jumped) events_.push_back({.kind = Event::Kind::jump, .seat = seat, .feet = take_off});
}

void Match::touch_volumes(Seat seat) {
    Player& player = players_[seat];
    Body& body = player.body;
    const Tuning& tuning = arena_->tuning;
    if (body.feet.z < arena_->layout.kill_height_m) return hurt(seat, player.health, "fall");

    const glm::vec3 half_size(tuning.radius_m, tuning.radius_m, tuning.height_m / 2);
    const glm::vec3 centre = body.feet + glm::vec3(0, 0, half_size.z);
    Hurt worst;
    for (const Volume& volume : arena_->layout.volumes) {
        if (const auto* harm = std::get_if<Hurt>(&volume.effect)) {
            // Only what the middle of the body is in burns, so that a bank is safe to its very edge.
            if (harm->damage_per_s > worst.damage_per_s && volume.touches(centre, {0, 0, half_size.z})) worst = *harm;
        } else if (!volume.touches(centre, half_size)) {
            continue;
        } else if (const auto* push = std::get_if<Push>(&volume.effect)) {
            body = {body.feet, push->velocity, {}};
        } else if (const auto* teleport = std::get_if<Teleport>(&volume.effect)) {
            events_.push_back(
                {.kind = Event::Kind::teleport, .seat = seat, .feet = body.feet, .other_place = teleport->to.feet});
            player.aim = Aim{}.turned({teleport->to.yaw_deg, 0});
            body = place_body(teleport->to.feet, arena_->collision);
            body.velocity = player.aim.direction() * teleport_exit_speed_m_s;
            return;
        }
    }
    if (worst.damage_per_s > 0) hurt(seat, worst.damage_per_s * step_s, worst.cause);
}

void Match::fire(Seat seat) {
    Player& shooter = players_[seat];
    const Weapon& weapon = weapons[shooter.weapon];
    shooter.steps_to_fire = steps_in(weapon.interval_s);
    const std::size_t shot = events_.size();
    events_.push_back({.kind = Event::Kind::shot, .seat = seat, .feet = shooter.body.feet, .weapon = weapon.name});

    std::uniform_real_distribution<float> stray(-1, 1);
    const glm::vec3 from = eye(shooter);
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Aim aim = shooter.aim.turned({stray(random_) * weapon.spread_deg, stray(random_) * weapon.spread_deg});
        const glm::vec3 direction = aim.direction();
        float distance = arena_->collision.ray(from, direction, shot_range_m);
        std::optional<Seat> victim;
        for (Seat other = 0; other < players_.size(); ++other) {
            if (other == seat || !players_[other].alive()) continue;
            const auto to_body = distance_to_body(from, direction, players_[other].body, arena_->tuning);
            if (to_body && *to_body < distance) {
                distance = *to_body;
                victim = other;
            }
        }
        if (pellet == 0 || victim) events_[shot].other_place = from + direction * distance;
        if (!victim) continue;
        events_[shot].other = victim;
        events_[shot].damage += std::min(weapon.damage, players_[*victim].health);
        hurt(*victim, weapon.damage, "weapon", seat);
    }
}

void Match::hurt(Seat victim, float damage, const char* cause, std::optional<Seat> attacker) {
    Player& player = players_[victim];
    player.health -= damage;
    if (player.alive()) return;
    player.health = 0;
    player.steps_to_respawn = steps_in(arena_->tuning.respawn_delay_s);
    ++player.deaths;
    Event death{
        .kind = Event::Kind::death, .seat = victim, .feet = player.body.feet, .other = attacker, .cause = cause};
    if (attacker) {
        Player& killer = players_[*attacker];
        ++killer.kills;
        death.other_place = killer.body.feet;
        death.weapon = weapons[killer.weapon].name;
        events_.push_back({Event::Kind::kill, *attacker, killer.body.feet, victim, death.feet, death.weapon});
    }
    events_.push_back(death);
}

}  // namespace footfall::sim
