#include "game/sim/match.hpp"

#include <algorithm>
#include <utility>

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

constexpr float spawn_room_m = 2;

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

Match::Match(const Arena& arena, const Rules& rules, std::size_t players, std::uint64_t seed,
             std::optional<Spot> first_spot)
    : arena_(&arena),
      rules_(rules),
      random_(seed),
      first_enemy_seat_(players),
      players_(players + arena.layout.posts.size() + (rules.mode == Mode::waves ? Waves::most_alive : 0)),
      world_(std::make_unique<World>(arena, players_.size())) {
    const Tuning::Body& body = arena.tuning.body;
    if (first_spot &&
        !world_->mover().fits({first_spot->feet + vec3(0, 0, skin_m), {0, 0, 1}, body.radius_m, body.height_m}))
        first_spot.reset();
    if (!first_spot && players == 1) first_spot = arena.layout.start;
    for (Seat seat = 0; seat < players; ++seat) spawn(seat, seat == 0 && first_spot ? *first_spot : next_spawn());
    for (Seat seat = players; const Post& post : arena.layout.posts) {
        players_[seat].breed = post.breed;
        players_[seat].asleep = post.waits_for_trigger;
        spawn(seat++, post.spot);
    }
}

void Match::step(std::span<const Command> commands) {
    events_.clear();
    ++steps_;
    for (const auto& [seat, damage] : world_->step(players_)) hurt(seat, damage, "crush");
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        Player& player = players_[seat];
        const Command command = player.asleep ? Command() : commands[seat];
        player.runner.aim = player.runner.aim.turned(command.turn);
        if (player.in_play()) {
            play(seat, command);
        } else if (!player.alive() && seat < first_enemy_seat_ && --player.steps_to_respawn <= 0) {
            respawn(seat);
        }
        player.last_command = command;
    }
    std::erase_if(projectiles_, [&](Projectile& projectile) { return !fly(projectile); });
    world_->run_wiring(players_, events_);
    bring_enemies();
}

void Match::play(Seat seat, const Command& command) {
    Player& player = players_[seat];
    if (command.restart && !player.last_command.restart) return hurt(seat, all_health, "restart");
    // Aiming down the sights is slow work.
    Command feet = command;
    const float pace = glm::mix(1.0F, arena_->tuning.hands.aimed_speed_share, player.gun.aimed);
    feet.forward *= pace;
    feet.right *= pace;
    feet.sprint = command.sprint && !command.aim;
    move(seat, feet);
    touch_level(seat);
    if (!player.in_play()) return;
    recover(player);
    handle_weapon(seat, command);
}

void Match::rehearse(vec3 feet, vec3 up, vec3 gravity) {
    world_->rehearse(gravity);
    projectiles_.clear();
    std::ranges::fill(players_, Player());
    // A body is placed upright, and then turns about its middle.
    spawn(0, {feet + (up - vec3(0, 0, 1)) * (arena_->tuning.body.height_m / 2 + 2 * skin_m), 0});
}

bool Match::hostile(Seat one, Seat other) const {
    const bool enemy = one >= first_enemy_seat_;
    return enemy != (other >= first_enemy_seat_) || (!enemy && one != other && rules_.mode == Mode::deathmatch);
}

const Post* Match::post_of(Seat seat) const {
    const std::vector<Post>& posts = arena_->layout.posts;
    return seat >= first_enemy_seat_ && seat - first_enemy_seat_ < posts.size() ? &posts[seat - first_enemy_seat_]
                                                                                : nullptr;
}

void Match::end() {
    events_.clear();
    for (Seat seat = 0; seat < players_.size(); ++seat) end_flight(seat, "unfinished");
}

Event& Match::report(Kind kind, Seat seat) {
    return events_.emplace_back(Event{.kind = kind, .seat = seat, .feet = players_[seat].runner.body.feet});
}

/// Every spawn is used once, in a random order, before any is used again. One that someone is on waits its turn.
Spot Match::next_spawn() {
    if (spawn_deck_.empty()) {
        spawn_deck_ = arena_->layout.spawns;
        std::ranges::shuffle(spawn_deck_, random_);
    }
    auto free = std::ranges::find_if(spawn_deck_, [&](const Spot& one) {
        return std::ranges::none_of(players_, [&](const Player& player) {
            return player.in_play() && glm::distance(player.runner.body.feet, one.feet) < spawn_room_m;
        });
    });
    if (free == spawn_deck_.end()) free = spawn_deck_.begin();
    const Spot spot = *free;
    spawn_deck_.erase(free);
    return spot;
}

/// The better of two, so that an enemy seldom appears in a player's face.
Spot Match::far_spawn() {
    const auto room_m = [&](const Spot& spot) {
        float nearest_m = std::numeric_limits<float>::max();
        for (const Player& player : std::span(players_).first(first_enemy_seat_))
            nearest_m = std::min(nearest_m, glm::distance(player.runner.body.feet, spot.feet));
        return nearest_m;
    };
    std::vector choices{next_spawn(), next_spawn()};
    // A level with one spawn may have other places that its designer meant someone to stand on.
    if (arena_->layout.spawns.size() == 1) {
        std::ranges::transform(arena_->layout.posts, std::back_inserter(choices), &Post::spot);
        for (const Volume& volume : arena_->layout.volumes) {
            if (const auto* checkpoint = std::get_if<effect::Checkpoint>(&volume.effect))
                choices.push_back(checkpoint->spot);
        }
        std::swap(choices[1], choices[random_() % choices.size()]);
    }
    return std::ranges::max(choices[0], choices[1], {}, room_m);
}

void Match::place(Seat seat, const Spot& spot) {
    const Tuning& tuning = arena_->tuning;
    const vec3 gravity = world_->gravity_at(spot.feet + vec3(0, 0, tuning.body.height_m / 2));
    players_[seat].runner = place_runner(spot.feet, spot.yaw_deg, gravity, world_->mover(), tuning);
}

/// From someone who is already there, if there is floor to one side.
void Match::step_aside(Seat seat) {
    Runner& runner = players_[seat].runner;
    const float apart_m = 2.5F * runner.body.radius_m;
    for (const float strides : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F}) {
        const vec3 shift = runner.right() * (strides * apart_m);
        const Capsule there = runner.body.moved(shift);
        const bool taken = std::ranges::any_of(players_, [&](const Player& other) {
            return &other.runner != &runner && other.in_play() &&
                   glm::distance(other.runner.body.feet, there.feet) < 0.9F * apart_m;
        });
        if (taken || (strides != 0 && (world_->mover().probe(runner.body, shift) ||
                                       !world_->collision().ray(there.centre(), -there.up, there.height_m).entity)))
            continue;
        runner.body.feet = there.feet;
        return;
    }
}

void Match::spawn(Seat seat, const Spot& spot) {
    Player& player = players_[seat];
    const Armoury& armoury = arena_->armoury;
    place(seat, spot);
    step_aside(seat);
    player.health = player.breed ? armoury.breeds[*player.breed].health : arena_->tuning.health.full;
    player.armour = 0;
    player.submerged_s = 0;
    player.gun = {};
    player.steps_of_power = {};
    player.blow.reset();
    player.touching.clear();
    if (player.breed) {
        player.hand.issue(armoury.breeds[*player.breed].weapon);
    } else if (rules_.ruleset == Ruleset::placed) {
        player.hand.issue(armoury.placed.first_weapon);
    } else {
        player.hand.deal(armoury, random_);
    }
    report(Kind::spawn, seat).weapon = &weapon_of(seat);
}

/// The level is wound back for a player only when that takes nothing from anyone else.
void Match::respawn(Seat seat) {
    const Player& player = players_[seat];
    if (std::ranges::none_of(std::span(players_).first(first_enemy_seat_), &Player::in_play)) {
        world_->restore(player.saved ? player.saved->flood_m : std::numeric_limits<float>::lowest(),
                        player.saved ? player.saved->gravity : arena_->layout.gravity);
    }
    spawn(seat, player.saved ? player.saved->spot : next_spawn());
}

void Match::bring_enemies() {
    Seat seat = first_enemy_seat_;
    for (const Post& post : arena_->layout.posts) {
        if (world_->triggered(post.entity)) players_[seat].asleep = false;
        ++seat;
    }
    if (rules_.mode != Mode::waves) return;
    const auto seats = std::span(players_).subspan(seat);
    const auto [wave_began, breed] =
        waves_.step(arena_->armoury.breeds, static_cast<std::size_t>(std::ranges::count_if(seats, &Player::alive)));
    if (wave_began) report(Kind::wave, 0).value = static_cast<float>(waves_.number());
    if (!breed) return;
    // The seat that has been empty longest. No shot still in the air may pass to a newcomer.
    const auto free =
        std::ranges::min_element(seats, {}, [](const Player& one) { return std::pair(one.alive(), one.hurt_at); });
    *free = Player{.breed = breed};
    seat += static_cast<Seat>(free - seats.begin());
    std::erase_if(projectiles_, [&](const Projectile& projectile) { return projectile.owner == seat; });
    for (Player& player : players_) {
        if (player.blow && player.blow->attacker == seat) player.blow.reset();
    }
    spawn(seat, far_spawn());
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

}  // namespace footfall::sim
