#include "game/sim/match.hpp"

#include <algorithm>
#include <utility>

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

/// The states whose start is an event too, as they can be over between two samples.
std::optional<Kind> event_for(State state) {
    switch (state) {
        case State::dash: return Kind::dash;
        case State::slide: return Kind::slide;
        case State::vault: return Kind::vault;
        case State::wall_run: return Kind::wall_run;
        default: return {};
    }
}

/// How a jump has ended, or nothing while it goes on. A dash or a vault is part of the jump.
std::string_view jump_outcome(const Runner& runner, const Immersion& immersion) {
    if (immersion.liquid.damage_per_s > 0) return "fell";
    if (runner.state == State::swim) return "water";
    if (runner.state == State::wall_run) return "wall";
    return runner.body.ground ? "landed" : "";
}

}  // namespace

Match::Match(const Arena& arena, std::size_t seats, std::uint64_t seed, std::optional<Spot> first_spot)
    : arena_(&arena), random_(seed), world_(std::make_unique<World>(arena, seats)), players_(seats) {
    const Tuning::Body& body = arena.tuning.body;
    if (first_spot &&
        !world_->mover().fits({first_spot->feet + vec3(0, 0, skin_m), {0, 0, 1}, body.radius_m, body.height_m}))
        first_spot.reset();
    if (!first_spot && seats == 1) first_spot = arena.layout.start;
    for (Seat seat = 0; seat < seats; ++seat) spawn(seat, seat == 0 && first_spot ? *first_spot : next_spawn());
}

void Match::step(std::span<const Command> commands) {
    events_.clear();
    ++steps_;
    for (const auto& [seat, damage] : world_->step(players_)) hurt(seat, damage, "crush");
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        Player& player = players_[seat];
        const Command& command = commands[seat];
        player.runner.aim = player.runner.aim.turned(command.turn);
        if (!player.in_play()) {
            if (--player.steps_to_respawn <= 0) respawn(seat);
            continue;
        }
        move(seat, command);
        touch_level(seat);
        if (command.weapon && *command.weapon < weapons.size()) player.weapon = *command.weapon;
        if (player.steps_to_fire > 0) --player.steps_to_fire;
        if (command.fire && player.steps_to_fire == 0 && player.in_play()) fire(seat);
    }
    fly_rockets();
    world_->run_wiring(players_, events_);
}

void Match::end() {
    events_.clear();
    for (Seat seat = 0; seat < players_.size(); ++seat) end_flight(seat, "unfinished");
}

Event& Match::report(Kind kind, Seat seat) {
    return events_.emplace_back(Event{.kind = kind, .seat = seat, .feet = players_[seat].runner.body.feet});
}

/// Every spawn is used once, in a random order, before any is used again.
Spot Match::next_spawn() {
    if (spawn_deck_.empty()) {
        spawn_deck_ = arena_->layout.spawns;
        std::ranges::shuffle(spawn_deck_, random_);
    }
    const Spot spot = spawn_deck_.back();
    spawn_deck_.pop_back();
    return spot;
}

void Match::spawn(Seat seat, const Spot& spot) {
    Player& player = players_[seat];
    const Tuning& tuning = arena_->tuning;
    player.runner =
        place_runner(spot.feet, spot.yaw_deg, world_->gravity_at(spot.feet + vec3(0, 0, tuning.body.height_m / 2)),
                     world_->mover(), tuning);
    player.health = tuning.health.full;
    player.submerged_s = 0;
    player.steps_to_fire = 0;
    player.touching.clear();
    report(Kind::spawn, seat);
}

/// The level is wound back for a player only when that takes nothing from anyone else.
void Match::respawn(Seat seat) {
    Player& player = players_[seat];
    const bool alone = std::ranges::none_of(players_, &Player::in_play);
    if (std::exchange(player.finished, false)) {
        player.saved.reset();
        player.checkpoints_passed.clear();
        player.run_began = steps_;
        if (alone) world_ = std::make_unique<World>(*arena_, players_.size());
    } else if (alone) {
        world_->restore(player.saved ? player.saved->flood_m : std::numeric_limits<float>::lowest(),
                        player.saved ? player.saved->gravity : arena_->layout.gravity);
    }
    spawn(seat, player.saved ? player.saved->spot : next_spawn());
}

void Match::move(Seat seat, const Command& command) {
    Player& player = players_[seat];
    Runner& runner = player.runner;
    const Body before = runner.body;
    const Surroundings around{world_->gravity_at(before.centre()), world_->immersion(runner).depth};
    const Moves moves = step_runner(runner, command, around, world_->mover(), arena_->tuning);

    // A body keeps the speed of a platform that it leaves, and takes on that of one it lands on.
    if (before.ground && !runner.body.ground) {
        const vec3 carried = world_->velocity_of(before.ground->entity);
        runner.body.velocity += across(carried, before.up) + before.up * std::max(glm::dot(carried, before.up), 0.0F);
    } else if (!before.ground && runner.body.ground) {
        runner.body.velocity -= across(world_->velocity_of(runner.body.ground->entity), runner.body.ground->normal);
    }

    if (runner.body.up != before.up) report(Kind::gravity, seat);
    if (moves.jump) {
        end_flight(seat, "wall");
        player.flight = {*moves.jump, before.feet, steps_};
    }
    if (const auto kind = moves.entered ? event_for(*moves.entered) : std::nullopt) report(*kind, seat);
    if (const auto outcome = player.flight ? jump_outcome(runner, world_->immersion(runner)) : ""; !outcome.empty())
        end_flight(seat, outcome);
}

void Match::end_flight(Seat seat, std::string_view outcome) {
    const auto flight = std::exchange(players_[seat].flight, std::nullopt);
    if (!flight) return;
    Event& jump = report(Kind::jump, seat);
    jump.other_place = std::exchange(jump.feet, flight->take_off);
    jump.steps_ago = steps_ - flight->step;
    jump.value = static_cast<float>(jump.steps_ago + 1) * step_s;
    jump.name = jump_name(flight->kind);
    jump.outcome = outcome;
}

void Match::hurt(Seat victim, float damage, std::string_view cause, std::optional<Seat> attacker, const char* weapon) {
    Player& player = players_[victim];
    if (!player.in_play()) return;
    player.health = std::max(player.health - damage, 0.0F);
    if (player.alive()) return;
    player.steps_to_respawn = steps_in(arena_->tuning.health.respawn_delay_s);
    ++player.deaths;
    end_flight(victim, attacker ? "killed" : "fell");
    if (attacker && *attacker != victim) {
        ++players_[*attacker].kills;
        Event& kill = report(Kind::kill, *attacker);
        kill.other = victim;
        kill.other_place = player.runner.body.feet;
        kill.weapon = weapon;
    }
    Event& death = report(Kind::death, victim);
    death.name = cause;
    death.weapon = weapon;
    death.other = attacker;
    if (attacker) death.other_place = players_[*attacker].runner.body.feet;
}

}  // namespace footfall::sim
