// How the players of a match come by weapons and handle them.
#include "game/sim/match.hpp"

#include <algorithm>

namespace footfall::sim {

bool wants(const Player& player, const Item& item, const Armoury& armoury, float full_health) {
    const auto has_room = [&](WeaponId weapon) { return player.hand.has_room_for(armoury, weapon); };
    return item.gives_nothing() || item.power ||
           (item.health > 0 && player.health < full_health * item.most_health_share) ||
           (item.armour > 0 && player.armour < armoury.placed.most_armour) ||
           (item.weapon && (player.hand.find(*item.weapon) == nullptr || has_room(*item.weapon))) ||
           std::ranges::any_of(item.ammunition, has_room);
}

void Match::give(Seat seat, const Item& item) {
    Player& player = players_[seat];
    const Armoury& armoury = arena_->armoury;
    const float most_health = arena_->tuning.health.full * item.most_health_share;
    player.health = std::max(player.health, std::min(player.health + item.health, most_health));
    player.armour = std::min(player.armour + item.armour, armoury.placed.most_armour);
    for (const WeaponId weapon : item.ammunition) player.hand.take_rounds(armoury, weapon, item.ammunition_share);
    if (item.power) player.steps_of_power[static_cast<std::size_t>(*item.power)] = steps_in(item.power_s);
    if (!item.weapon) return;
    const WeaponId before = player.hand.held().weapon;
    player.hand.take_weapon(armoury, *item.weapon);
    if (player.hand.held().weapon != before) raise_weapon(seat, Event::Kind::swap);
}

void Match::handle_weapon(Seat seat, const Command& command) {
    Player& player = players_[seat];
    Player::Gun& gun = player.gun;
    const Tuning::Hands& tuning = arena_->tuning.hands;
    change_weapon(seat, command);
    const bool raised = steps_ >= gun.raised_at;
    gun.aimed = approach(gun.aimed, command.aim && raised ? 1 : 0, step_s / tuning.aim_s);
    gun.kick_deg *= std::exp(-tuning.recoil_recovery_per_s * step_s);
    gun.pull_pending = command.fire && (gun.pull_pending || !player.last_command.fire);

    // What is left of the step counts towards the next round, so that any rate is kept on average.
    if (gun.wait_s < step_s / 2) gun.wait_s = step_s;
    gun.wait_s -= step_s;
    const Weapon& weapon = weapon_of(seat);
    const bool pulled = gun.burst_left > 0 || gun.pull_pending || (command.fire && weapon.automatic);
    if (!pulled || !raised || gun.wait_s >= step_s / 2 || player.hand.held().dry()) return;

    gun.pull_pending = false;
    gun.burst_left = (gun.burst_left > 0 ? gun.burst_left : weapon.burst) - 1;
    const float haste = player.has(Power::haste) ? arena_->armoury.placed.haste_power : 1;
    gun.wait_s += 1 / (haste * (gun.burst_left > 0 ? weapon.burst_shots_per_s : weapon.shots_per_s));
    player.hand.spend_round();
    fire(seat);
    gun.kick_deg += weapon.recoil_deg;
}

void Match::change_weapon(Seat seat, const Command& command) {
    Player& player = players_[seat];
    Hand& hand = player.hand;
    const bool swaps = (command.swap && !player.last_command.swap) || (hand.held().dry() && !hand.has_deck());
    if ((command.weapon && hand.select(*command.weapon)) || (swaps && hand.swap()))
        raise_weapon(seat, Event::Kind::swap);

    const bool draws = (command.draw && !player.last_command.draw) || hand.held().dry();
    if (!draws || !hand.has_deck() || steps_ < player.gun.draw_ready_at) return;
    hand.draw(arena_->armoury, random_);
    player.gun.draw_ready_at = steps_ + steps_in(arena_->tuning.hands.draw_cooldown_s);
    raise_weapon(seat, Event::Kind::draw);
}

/// The last weapon's wait is kept, or swapping would fire a slow one faster.
void Match::raise_weapon(Seat seat, Event::Kind why) {
    Player::Gun& gun = players_[seat].gun;
    gun.burst_left = 0;
    gun.raised_at = steps_ + steps_in(arena_->tuning.hands.raise_s);
    report(why, seat).weapon = &weapon_of(seat);
}

}  // namespace footfall::sim
