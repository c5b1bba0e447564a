#include "game/bots/trial.hpp"

#include "game/bots/manoeuvre.hpp"

namespace footfall::bots {
namespace {

constexpr float turn_deg_per_s = 720;
constexpr int steps_to_stop = 8;
/// A miss that has fallen this far below its target won't come good.
constexpr float hopeless_m = 4;

}  // namespace

Trial::Trial(const Atlas& atlas, const sim::Arena& arena)
    : atlas_(atlas),
      match_(arena, {sim::Mode::deathmatch, sim::Ruleset::placed}, 1, 1),
      commands_(match_.players().size()) {}

void Trial::step(const sim::Command& command) {
    commands_.front() = command;
    match_.step(commands_);
}

std::optional<Link> Trial::attempt(Link link, float late_s) {
    const Stance& stance = atlas_.ground_of(link.start.area).stance();
    apex_.reset();
    match_.rehearse(link.start.point, stance.up, stance.gravity);
    if (link.move == Move::rocket_jump) match_.give(0, {.weapon = jump_weapon(match_.arena().armoury)});
    const sim::Runner& runner = body().runner;
    step({.turn = runner.turn_towards(sim::across(link.target - link.start.point, stance.up))});
    for (int wait = 0; wait < 20 && !runner.body.ground && runner.state != sim::State::swim; ++wait) step({});

    const float health = body().health;
    const std::int64_t began = match_.steps();
    Manoeuvre manoeuvre(link, late_s);
    while (const auto intent = manoeuvre.step(match_, 0)) {
        step(command_for(runner, *intent, turn_deg_per_s));
        if (manoeuvre.thrown() && (!apex_ || glm::dot(runner.body.feet - *apex_, runner.body.up) > 0))
            apex_ = runner.body.feet;
        const bool aimed = link.move != Move::run && link.move != Move::ride && !manoeuvre.thrown();
        const float lowest =
            std::min(glm::dot(link.target, stance.up), glm::dot(link.start.point, stance.up)) - hopeless_m;
        if (!body().alive() || (body().health < health && link.move != Move::rocket_jump) ||
            (aimed && glm::dot(runner.body.feet, stance.up) < lowest))
            return {};
    }
    link.seconds = static_cast<float>(match_.steps() - began) * sim::step_s;
    link.thrown = manoeuvre.thrown();
    const auto end = come_to_rest();
    if (!end) return {};
    link.end = *end;
    return link;
}

std::optional<Place> Trial::settle(const sim::Spot& spot) {
    match_.rehearse(spot.feet, {0, 0, 1}, match_.arena().layout.gravity);
    for (int wait = 0; wait < 5 * sim::steps_per_second && body().alive() && !body().runner.body.ground; ++wait)
        step({});
    return body().alive() ? atlas_.locate(body().runner, world().collision(), 3) : std::nullopt;
}

std::optional<Place> Trial::come_to_rest() {
    const sim::Runner& runner = body().runner;
    const float health = body().health;
    for (int i = 0; i < steps_to_stop && glm::length(runner.body.velocity) > 1.5F; ++i)
        step(
            command_for(runner, {.wish = wish_for(runner, {}, match_.arena().tuning), .look = vec3()}, turn_deg_per_s));
    const bool down = runner.body.ground || runner.state == sim::State::swim;
    return down && body().health == health ? atlas_.locate(runner, world().collision(), 0.7F) : std::nullopt;
}

}  // namespace footfall::bots
