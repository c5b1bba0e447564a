#include "game/client/seat_view.hpp"

#include <fmt/core.h>

#include "game/client/drawing/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

constexpr float side_follow_per_step = 0.12F;
constexpr double threat_s = 1.2;

/// A little ahead of the runner, and above its head.
vec3 side_target(const sim::Runner& runner) {
    return runner.body.centre() + runner.body.up * 2.0F + runner.body.level_velocity() * 0.3F;
}

std::string name_of(const sim::Match& match, sim::Seat seat, std::span<const std::string> names) {
    const auto breed = match.players()[seat].breed;
    return breed ? "a " + match.arena().armoury.breeds[*breed].name : fmt::format("{:.24}", names[seat]);
}

std::string death_headline(const sim::Match& match, const sim::Event& death, std::span<const std::string> names) {
    if (death.other && death.weapon != nullptr) {
        if (death.other == death.seat) return "Killed by your own " + death.weapon->name;
        const std::string killer = name_of(match, *death.other, names);
        if (death.name == "restart") return "Given up to " + killer;
        if (death.name != "weapon") return "Knocked to your death by " + killer;
        return match.players()[*death.other].breed
                   ? "Killed by " + killer
                   : fmt::format("Killed by {} with the {}", killer, death.weapon->name);
    }
    if (death.name == "fall") return "You fell";
    if (death.name == "crush") return "Crushed";
    if (death.name == "restart") return "Respawning";
    return death.name == "water" || death.name == "flood" ? "Drowned" : fmt::format("Killed by the {}", death.name);
}

}  // namespace

SeatView::SeatView(const sim::Match& match, sim::Seat seat, ViewMode view) : seat_(seat), view_(view) {
    side_focus_.fill(side_target(match.players()[seat].runner));
}

sim::Command SeatView::command(Hands hands, const sim::Match& match) {
    const sim::Player& own = match.players()[seat_];
    // A scope slows the turn as much as it narrows the view.
    hands.mouse /= Feel::zoom(match, seat_);
    sim::Command command = controls_.command(hands, view_, own.runner);
    if (hands.card && *hands.card < own.hand.cards().size()) command.weapon = own.hand.cards()[*hands.card].weapon;
    return command;
}

void SeatView::observe(const sim::Match& match, std::span<const std::string> names) {
    feel_.observe(match, seat_);
    side_focus_ = {side_focus_[1],
                   glm::mix(side_focus_[1], side_target(match.players()[seat_].runner), side_follow_per_step)};
    for (const sim::Event& event : match.events()) {
        if (event.kind == Kind::hit && event.other == seat_) blows_[event.seat] = {event.feet, match.time_s()};
        if (event.kind == Kind::wave) announce(fmt::format("Wave {}", match.waves().number()), match.time_s());
        if (event.seat == seat_) observe(match, event, names);
    }
}

void SeatView::observe(const sim::Match& match, const sim::Event& event, std::span<const std::string> names) {
    const double now_s = match.time_s();
    if (event.kind == Kind::spawn || event.kind == Kind::teleport)
        side_focus_.fill(side_target(match.players()[seat_].runner));
    if (event.kind == Kind::spawn) blows_.clear();
    if (event.kind == Kind::hit) hit_s_ = now_s;
    if (event.kind == Kind::kill) killed_s_ = now_s;
    if (event.kind == Kind::kill && event.other && *event.other < names.size())
        announce("You killed " + name_of(match, *event.other, names), now_s);
    if (event.kind == Kind::death) headline_ = death_headline(match, event, names);
    if (event.kind == Kind::goal) headline_ = fmt::format("Goal in {:.1f} s", event.value.value_or(0));
    if (event.kind == Kind::checkpoint) announce("Checkpoint", now_s);
    if (!event.message.empty()) announce(std::string(event.message), now_s);
}

void SeatView::announce(std::string notice, double now_s) {
    notice_ = std::move(notice);
    notice_ends_s_ = now_s + 1.5 + 0.055 * static_cast<double>(std::min<std::size_t>(notice_.size(), 200));
}

float SeatView::side_share() const { return std::array{0.0F, 0.5F, 1.0F}[static_cast<std::size_t>(view_)]; }

Camera SeatView::eye_camera(glm::ivec4 viewport, const Frame& frame) const {
    const auto side_pixels = static_cast<int>(side_share() * static_cast<float>(viewport.w));
    const Lens lens = feel_.lens(frame.match, seat_, frame.settings);
    sim::Runner runner = frame.stagehand.runner(seat_, frame.between);
    runner.aim = runner.aim.turned(Controls::turn_for(frame.pending_look / lens.zoom));
    feel_.shake(runner, frame.stagehand.stride_m(seat_, frame.between), frame.settings);
    return first_person_camera(runner, viewport + glm::ivec4(0, side_pixels, 0, -side_pixels), lens);
}

void SeatView::draw(Renderer& renderer, glm::ivec4 viewport, const Frame& frame) const {
    const Camera camera = eye_camera(viewport, frame);
    if (view_ != ViewMode::side) {
        Extras extras{.unseen = seat_};
        feel_.add_held(extras.held, frame.match, seat_, frame.now_s(), frame.stagehand.stride_m(seat_, frame.between),
                       frame.settings);
        renderer.draw(camera, extras);
    }
    if (view_ != ViewMode::first) draw_side(renderer, viewport - glm::ivec4(0, 0, 0, camera.viewport.w), frame);
}

void SeatView::draw_side(Renderer& renderer, glm::ivec4 viewport, const Frame& frame) const {
    const sim::Match& match = frame.match;
    const sim::Runner runner = frame.stagehand.runner(seat_, frame.between);
    const Camera camera = side_camera(runner, glm::mix(side_focus_[0], side_focus_[1], frame.between), viewport);
    Extras extras;
    if (match.players()[seat_].in_play()) {
        const float range_m = match.world().collision().ray(runner.eye(), runner.look(), 5).distance_m;
        for (const float along_m : {2.0F, 3.0F, 4.0F, 5.0F}) {
            if (along_m <= range_m)
                add_spark(extras.translucent, runner.eye() + runner.look() * along_m, 0.04F, 0, {1, 1, 1});
        }
    }
    if (const auto height_m = match.world().flood_m()) {
        const sim::Bounds& level = match.arena().layout.alive_within;
        const float front_y = camera.eye.y + camera.cut_m.value_or(0) + 0.1F;
        add_box(extras.translucent, glm::mat4(1), {level.min.x, front_y, level.min.z},
                {level.max.x, front_y + 0.01F, *height_m}, flood_colour, Finish::water);
    }
    renderer.draw(camera, extras);
}

HudState SeatView::hud(glm::ivec4 viewport, const Frame& frame) const {
    const sim::Player& own = frame.match.players()[seat_];
    const sim::Weapon& weapon = frame.match.weapon_of(seat_);
    const double now_s = frame.now_s();
    const float spread_deg = glm::mix(weapon.hip_spread_deg, weapon.aimed_spread_deg, own.gun.aimed);
    const float half_down = (1 - side_share()) / 2;
    HudState state{
        .seat = seat_,
        .pain = own.hurt_at > 0 ? fading(now_s, static_cast<double>(own.hurt_at) / sim::steps_per_second, 0.4) : 0,
        .hit = fading(now_s, hit_s_, 0.15),
        .kill = fading(now_s, killed_s_, 0.4),
        .crosshair_down = view_ == ViewMode::side ? std::nullopt : std::optional(half_down),
        .spread_share = half_down * std::tan(glm::radians(spread_deg)) /
                        std::max(std::tan(glm::radians(eye_camera(viewport, frame).height_deg / 2)), 0.01F),
        .scoped = Feel::scoped(frame.match, seat_),
        .headline = headline_,
        .notice = now_s < notice_ends_s_ ? notice_ : ""};
    for (const auto& [attacker, blow] : blows_) {
        const vec3 offset = blow.from - own.runner.body.feet;
        if (const float strength = fading(now_s, blow.at_s, threat_s); strength > 0)
            state.threats.push_back(
                {glm::degrees(std::atan2(glm::dot(offset, own.runner.right()), glm::dot(offset, own.runner.ahead()))),
                 strength});
    }
    return state;
}

}  // namespace footfall::client
