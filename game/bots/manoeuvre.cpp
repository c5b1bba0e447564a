#include "game/bots/manoeuvre.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

using sim::across;
using sim::unit;
using Kind = sim::Event::Kind;

constexpr int patience_steps = 8 * sim::steps_per_second;
constexpr int ride_patience_steps = 30 * sim::steps_per_second;

/// Until a body falls to the height of `target`, or to the top of its arc if it never gets so high.
float seconds_to_fall(const sim::Body& body, vec3 target, float gravity_m_s2) {
    const float rise = body.rise_m_s();
    const float squared = rise * rise + 2 * gravity_m_s2 * glm::dot(body.feet - target, body.up);
    return (rise + std::sqrt(std::max(squared, 0.0F))) / std::max(gravity_m_s2, 0.1F);
}

/// Pushes on, or holds back, so as to come down on the target.
vec3 wish_to_land(const sim::Match& match, const sim::Body& body, vec3 target) {
    const vec3 to_go = across(target - body.feet, body.up);
    const float left_s = seconds_to_fall(body, target, glm::length(match.world().gravity_at(body.centre())));
    if (left_s < 0.05F || glm::dot(target - body.feet, body.up) > 0.1F) {
        // Below the ledge, only pushing at it can vault it.
        return unit(unit(to_go) * 4.0F - across(body.level_velocity(), unit(to_go)));
    }
    const vec3 change = to_go / left_s - body.level_velocity();
    return glm::length(change) < 0.4F ? vec3() : unit(change);
}

bool was_thrown(const sim::Match& match, sim::Seat seat) {
    return std::ranges::any_of(match.events(), [&](const sim::Event& event) {
        return event.seat == seat &&
               (event.kind == Kind::pad || event.kind == Kind::teleport || event.kind == Kind::gravity);
    });
}

}  // namespace

std::optional<Intent> Manoeuvre::step(const sim::Match& match, sim::Seat seat) {
    const sim::Runner& runner = match.players()[seat].runner;
    const bool swimming = runner.state == sim::State::swim;
    if (phase_ == Phase::waiting) began_wet_ = swimming;
    if (phase_ != Phase::waiting && was_thrown(match, seat)) begin(Phase::thrown);
    ++steps_;
    ++phase_steps_;
    if (!runner.body.ground && !swimming) ++air_steps_;
    const bool pushing = phase_ != Phase::waiting && phase_ != Phase::riding;
    still_steps_ = pushing && glm::length(runner.body.velocity) < 0.3F ? still_steps_ + 1 : 0;
    if (over(runner)) return {};
    switch (phase_) {
        case Phase::waiting: return wait(match, seat);
        case Phase::run_up: return run_up(match, seat);
        case Phase::riding: return ride(match, seat);
        case Phase::flight: return fly(match, seat);
        case Phase::thrown: return drift(match, runner);
    }
    return {};
}

bool Manoeuvre::over(const sim::Runner& runner) const {
    if (steps_ > (link_->move == Move::ride ? ride_patience_steps : patience_steps) || still_steps_ > 20) return true;
    const bool down = runner.body.ground || (runner.state == sim::State::swim && !began_wet_);
    if (phase_ == Phase::thrown) return down;
    if (phase_ != Phase::flight || !down) return false;
    const vec3 to_go = across(link_->target - runner.body.feet, runner.body.up);
    const bool on_foot = link_->move == Move::run || link_->move == Move::ride || began_wet_;
    return air_steps_ > (on_foot ? 8 : 1) || glm::length(to_go) < 0.25F || (!on_foot && phase_steps_ > 10);
}

void Manoeuvre::begin(Phase phase) {
    phase_ = phase;
    phase_steps_ = 0;
    air_steps_ = 0;
}

Intent Manoeuvre::wait(const sim::Match& match, sim::Seat seat) {
    const sim::Player& self = match.players()[seat];
    Intent intent{.wish = wish_to_reach(self.runner, link_->start.point, match.arena().tuning),
                  .look = heading(self.runner.body.up)};
    bool ready = true;
    if (link_->move == Move::ride) {
        const sim::Platform* const platform = match.world().platform(link_->ride.platform);
        ready = platform != nullptr && glm::distance(platform->offset(), link_->ride.board_at) < 0.3F;
    } else if (link_->move == Move::dash_jump) {
        ready = self.runner.since_dash_s + 0.4F >= match.arena().tuning.dash.cooldown_s;
    } else if (link_->move == Move::rocket_jump) {
        intent.look = heading(self.runner.body.up) * 0.02F - self.runner.body.up;
        intent.needs_eyes = true;
        intent.buttons.weapon = jump_weapon(match.arena().armoury);
        ready = self.hand.held().weapon == intent.buttons.weapon && self.runner.aim.pitch_deg < -85 &&
                match.steps() >= self.gun.raised_at && self.gun.wait_s <= sim::step_s;
    }
    if (!ready) return intent;
    if (link_->move == Move::ride) {
        begin(Phase::riding);
        return ride(match, seat);
    }
    begin(link_->move == Move::run ? Phase::flight : Phase::run_up);
    return link_->move == Move::run ? fly(match, seat) : run_up(match, seat);
}

Intent Manoeuvre::run_up(const sim::Match& match, sim::Seat seat) {
    const sim::Runner& runner = match.players()[seat].runner;
    const vec3 up = runner.body.up;
    const vec3 along = heading(up);
    const float past_m = glm::dot(runner.body.feet - link_->take_off, along);
    const vec3 on_line = link_->take_off + along * (past_m + 1.2F);
    Intent intent{
        .wish = wish_for(runner, unit(across(on_line - runner.body.feet, up)) * link_->speed_m_s, match.arena().tuning),
        .look = along};
    if (link_->move == Move::rocket_jump) intent.look = along * 0.02F - up;
    intent.needs_eyes = link_->move > Move::jump;
    if (past_m + link_->speed_m_s * sim::step_s / 2 >= late_s_ * link_->speed_m_s || still_steps_ > 2 || began_wet_) {
        intent.buttons.jump = true;
        intent.buttons.fire = link_->move == Move::rocket_jump;
        begin(Phase::flight);
    }
    return intent;
}

Intent Manoeuvre::ride(const sim::Match& match, sim::Seat seat) {
    const sim::Runner& runner = match.players()[seat].runner;
    const sim::Platform* const platform = match.world().platform(link_->ride.platform);
    const bool aboard = runner.body.ground && runner.body.ground->entity == link_->ride.platform;
    const bool missed = runner.body.ground && !aboard && phase_steps_ > 90;
    if (platform == nullptr || missed || (aboard && glm::distance(platform->offset(), link_->ride.leave_at) < 0.3F)) {
        begin(Phase::flight);
        return fly(match, seat);
    }
    const vec3 middle = platform->route().bounds.centre() + platform->offset();
    return {.wish = wish_to_reach(runner, middle, match.arena().tuning),
            .look = unit(across(link_->target - middle, runner.body.up))};
}

Intent Manoeuvre::fly(const sim::Match& match, sim::Seat seat) {
    const sim::Runner& runner = match.players()[seat].runner;
    const sim::Body& body = runner.body;
    const vec3 onward = unit(across(link_->target - body.feet, body.up));
    if (link_->move == Move::chimney) return climb_chimney(match, runner);
    Intent intent{.wish = wish_to_land(match, body, link_->target),
                  .look = heading(body.up),
                  .needs_eyes = link_->move > Move::jump};
    if (runner.state == sim::State::swim) {
        intent = {.wish = onward, .needs_eyes = true};
        intent.buttons.jump = swims_up(phase_steps_);
    } else if (body.ground) {
        intent.wish = wish_for(runner, onward * link_->speed_m_s, match.arena().tuning);
    } else if (link_->move == Move::dash_jump && body.rise_m_s() < 1 && runner.since_dash_s > 0.5F) {
        intent.wish = onward;
        intent.buttons.dash = true;
    } else if (link_->move == Move::wall_run && glm::length(across(link_->target - body.feet, body.up)) > 1.5F &&
               (runner.state == sim::State::wall_run || phase_steps_ < 30)) {
        intent.wish = unit(across(heading(body.up), link_->wall_side) + link_->wall_side * 0.5F);
        const bool too_low = glm::dot(body.feet - link_->target, body.up) < 0.8F;
        intent.look = heading(body.up) + body.up * (too_low ? 0.6F : 0.1F);
    }
    return intent;
}

Intent Manoeuvre::climb_chimney(const sim::Match& match, const sim::Runner& runner) {
    const sim::Body& body = runner.body;
    const sim::Tuning& tuning = match.arena().tuning;
    const vec3 along = heading(body.up);
    Intent intent{.wish = facing_target_ ? along : -along, .look = along, .needs_eyes = true};
    const bool can_vault =
        facing_target_ && glm::dot(link_->target - body.feet, body.up) < tuning.vault.highest_ledge_m * 0.8F;
    if (!can_vault && phase_steps_ > 2 && !runner.jump_held &&
        match.world().mover().probe(body, intent.wish * (tuning.wall_jump.reach_m / 2))) {
        facing_target_ = !facing_target_;
        intent.wish = -intent.wish;
        intent.buttons.jump = true;
    }
    return intent;
}

/// A pad's own arc is left alone until the body is above where it means to land, or has begun to fall.
Intent Manoeuvre::drift(const sim::Match& match, const sim::Runner& runner) const {
    const sim::Body& body = runner.body;
    Intent intent{.look = unit(body.level_velocity())};
    if (link_->then_target && (body.rise_m_s() < 0 || glm::dot(body.feet - *link_->then_target, body.up) > -0.5F))
        intent.wish = wish_to_land(match, body, *link_->then_target);
    return intent;
}

}  // namespace footfall::bots
