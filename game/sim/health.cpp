// What harm does to the players of a match, and who answers for it.
#include "game/sim/match.hpp"

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

/// Gentler blows aren't worth an event each.
constexpr float logged_knockback_m_s = 2;

}  // namespace

bool Match::can_hurt(Seat attacker, Seat victim) const {
    return attacker == victim || hostile(attacker, victim) || (rules_.friendly_fire && attacker < first_enemy_seat_);
}

float Match::deal(const Harms& harms, const Weapon& weapon, Seat attacker) {
    const Armoury::Placed& placed = arena_->armoury.placed;
    float to_others = 0;
    for (const auto& [victim, harm] : harms) {
        Player& player = players_[victim];
        const bool own = victim == attacker;
        float damage = harm.damage * (players_[attacker].has(Power::damage) && !own ? placed.damage_power : 1);
        if (player.has(Power::protection)) damage = 0;
        const float to_armour = std::min(player.armour, damage * placed.armour_share);
        const float to_health = std::min(player.health, damage - to_armour);
        player.armour -= to_armour;
        player.health -= to_health;
        if (damage > 0) player.hurt_at = steps_;
        player.asleep = false;
        knock_back(player.runner, harm.knockback);

        if (!own) {
            to_others += to_armour + to_health;
            Event& hit = report(Kind::hit, attacker);
            hit.other = victim;
            hit.other_place = player.runner.body.feet;
            hit.weapon = &weapon;
            hit.value = to_armour + to_health;
            player.blow = {attacker, &weapon, steps_};
        }
        if (glm::length(harm.knockback) >= logged_knockback_m_s) {
            Event& event = report(Kind::knockback, victim);
            event.other = attacker;
            event.weapon = &weapon;
            event.value = glm::length(harm.knockback);
        }
        if (!player.alive()) die(victim, own ? "own_rocket" : "weapon", attacker, &weapon);
    }
    return to_others;
}

void Match::hurt(Seat victim, float damage, std::string_view cause) {
    Player& player = players_[victim];
    if (!player.in_play() || (player.has(Power::protection) && damage != all_health)) return;
    player.health = std::max(player.health - damage, 0.0F);
    player.hurt_at = steps_;
    if (player.alive()) return;
    const auto blow = player.blow;
    if (blow && steps_ - blow->step <= steps_in(arena_->tuning.health.credit_s))
        return die(victim, cause, blow->attacker, blow->weapon);
    die(victim, cause, {}, nullptr);
}

/// A foe's death scores one. A friend's costs one, and so does dying by nobody's hand in a deathmatch.
void Match::die(Seat victim, std::string_view cause, std::optional<Seat> killer, const Weapon* weapon) {
    Player& player = players_[victim];
    player.steps_to_respawn = steps_in(arena_->tuning.health.respawn_delay_s);
    ++player.deaths;
    end_flight(victim, weapon != nullptr ? "killed" : "fell");
    if (killer && *killer != victim) {
        ++players_[*killer].kills;
        players_[*killer].score += hostile(*killer, victim) ? 1 : -1;
        Event& kill = report(Kind::kill, *killer);
        kill.other = victim;
        kill.other_place = player.runner.body.feet;
        kill.weapon = weapon;
        kill.name = cause;
    } else if (rules_.mode == Mode::deathmatch) {
        --player.score;
    }
    Event& death = report(Kind::death, victim);
    death.name = cause;
    death.weapon = weapon;
    death.other = killer;
    if (killer) death.other_place = players_[*killer].runner.body.feet;

    // A placed enemy fires its targets as it dies, so a door can wait for a room to be cleared.
    if (const Post* post = post_of(victim)) world_->touch(post->entity, killer.value_or(0));
}

void Match::recover(Player& player) const {
    for (std::int64_t& left : player.steps_of_power) left = std::max<std::int64_t>(left - 1, 0);
    const Tuning::Health& tuning = arena_->tuning.health;
    if (rules_.ruleset == Ruleset::deck && !player.breed && player.health < tuning.full &&
        steps_ - player.hurt_at > steps_in(tuning.regeneration_delay_s))
        player.health = std::min(player.health + tuning.regeneration_per_s * step_s, tuning.full);
}

}  // namespace footfall::sim
