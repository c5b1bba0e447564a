#include "game/bots/bot.hpp"

#include <algorithm>
#include <utility>

namespace footfall::bots {
namespace {

constexpr float whole_level_s = 1000;
constexpr float arms_length_m = 1.8F;
constexpr float near_a_fight_s = 4;
constexpr int steps_to_use_landmark = 40;
constexpr int errand_steps = 45 * sim::steps_per_second;
constexpr int trapped_steps = 3 * sim::steps_per_second;

Traits traits_for(Traits traits, const sim::Match& match, sim::Seat seat) {
    if (const auto breed = match.players()[seat].breed)
        traits.persona.pace_share *= match.arena().armoury.breeds[*breed].pace_share;
    return traits;
}

}  // namespace

Bot::Bot(const Atlas& atlas, const sim::Match& match, sim::Seat seat, const Traits& traits, std::uint64_t seed)
    : atlas_(&atlas),
      seat_(seat),
      traits_(traits_for(traits, match, seat)),
      random_(seed),
      senses_(atlas, seat, random_()),
      navigator_(atlas, match.arena().tuning, seat, traits_, random_()),
      gunner_(seat, traits.skill, random_()),
      from_start_(atlas, match.arena().tuning.ground.sprint_speed_m_s),
      on_guard_(match.post_of(seat) != nullptr && !match.players()[seat].asleep) {
    if (const auto start = atlas.locate(match.players()[seat].runner, match.world().collision(), 3);
        start && match.rules().mode == sim::Mode::run)
        from_start_.run(*start, whole_level_s, {});
}

sim::Command Bot::decide(const sim::Match& match) {
    const sim::Player& self = match.players()[seat_];
    if (!self.in_play() || self.asleep) {
        navigator_.stop();
        senses_.forget_foes();
        goal_.reset();
        steps_trapped_ = 0;
        return {};
    }
    senses_.take_in(match);
    on_guard_ = on_guard_ && !senses_.trace();
    if (on_guard_) return {};

    const bool at_landmark = navigator_.idle() && goal_ && goal_->kind == Goal::Kind::landmark &&
                             glm::distance(goal_->place.point, self.runner.body.feet) < 2;
    if (!at_landmark && must_think(match)) think(match);
    Intent intent = navigator_.step(match);
    if (at_landmark) use_landmark(match, intent);
    if (!intent.needs_eyes) gunner_.step(match, senses_, intent);
    // Bodies pass through each other, so it stops at arm's length.
    if (const auto foe = senses_.foe(); foe && !navigator_.busy()) {
        const vec3 offset = match.players()[foe->seat].runner.body.feet - self.runner.body.feet;
        if (glm::length(offset) < arms_length_m && glm::dot(offset, intent.wish) > 0)
            intent.wish = sim::across(intent.wish, sim::unit(offset));
    }
    // Sights would slow a run-up.
    if (navigator_.busy()) intent.buttons.aim = false;

    const auto place = navigator_.place();
    steps_trapped_ = place && atlas_->areas[place->area].dead_end ? steps_trapped_ + 1 : 0;
    // A placed enemy has only the one life.
    intent.buttons.restart =
        (intent.buttons.restart || steps_trapped_ > trapped_steps) && match.post_of(seat_) == nullptr;
    return command_for(self.runner, intent, traits_.skill.turn_deg_per_s);
}

bool Bot::must_think(const sim::Match& match) const {
    const sim::Runner& runner = match.players()[seat_].runner;
    if (navigator_.busy() || (!runner.body.ground && runner.state != sim::State::swim)) return false;
    const float since_s = static_cast<float>(match.steps() - thought_at_) * sim::step_s;
    if (navigator_.idle()) return since_s > (goal_ ? 0.04F : 0.25F);
    if (senses_.foe() && !thought_with_foe_) return since_s > traits_.skill.reaction_s;
    const bool chasing = goal_ && goal_->kind == Goal::Kind::hunt;
    if (chasing) return since_s > (match.players()[seat_].breed ? 0.3F : 0.8F);
    return since_s > (match.rules().mode == sim::Mode::run ? 0.7F : 2.5F);
}

void Bot::think(const sim::Match& match) {
    thought_at_ = match.steps();
    thought_with_foe_ = senses_.foe().has_value();
    steps_at_landmark_ = 0;
    std::optional<Goal> before = std::exchange(goal_, std::nullopt);
    if (before && glm::distance(before->place.point, match.players()[seat_].runner.body.feet) < 1.5F) before.reset();
    choose_errand(match);
    const bool fighting = thought_with_foe_ && before && before->is_fight();
    for (const float most_s : {fighting ? near_a_fight_s : whole_level_s, whole_level_s}) {
        if (goal_ || !navigator_.look_for_ways(match, most_s)) break;
        goal_ = choose_goal({match, seat_, *atlas_, traits_.persona, senses_, navigator_, from_start_, errand_}, before,
                            random_);
    }
    if (goal_) navigator_.go_to(goal_->place, goal_->is_fight() || match.rules().mode == sim::Mode::run);
}

void Bot::choose_errand(const sim::Match& match) {
    const bool done =
        !errand_ || senses_.visit(*errand_) >= errand_set_at_ || match.steps() - errand_set_at_ > errand_steps;
    if (!done || atlas_->spots.empty()) return;
    std::array<std::size_t, 4> choices{};
    for (std::size_t& spot : choices) spot = random_() % atlas_->spots.size();
    errand_ = std::ranges::max(choices, {},
                               [&](std::size_t spot) { return novelty_of(spot, *atlas_, senses_, match.steps()); });
    errand_set_at_ = match.steps();
}

void Bot::use_landmark(const sim::Match& match, Intent& intent) {
    if (!goal_) return;
    const Landmark& landmark = atlas_->landmarks[goal_->landmark];
    const sim::Body& body = match.players()[seat_].runner.body;
    const bool is_switch = landmark.kind == Landmark::Kind::gate_switch;
    const bool done =
        is_switch ? atlas_->gates[landmark.gate].open(match.world()) : landmark.bounds.touches(body.bounds());
    if (done || ++steps_at_landmark_ > steps_to_use_landmark) {
        const float rest_s = landmark.item() != nullptr ? landmark.item()->return_s : 8;
        senses_.pass_over(goal_->landmark, match.steps() + sim::steps_in(done ? rest_s : 30));
        goal_.reset();
        thought_at_ = 0;
    } else if (landmark.shot) {
        gunner_.shoot_at(match, landmark.bounds.centre(), intent);
        intent.needs_eyes = true;
    } else {
        const vec3 offset = landmark.bounds.centre() - body.centre();
        intent.wish = sim::unit(sim::across(offset, body.up)) * 0.4F;
        intent.look.reset();
        intent.buttons.jump = glm::dot(offset, body.up) > body.height_m / 2 && steps_at_landmark_ == 2;
    }
}

}  // namespace footfall::bots
