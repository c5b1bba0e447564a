#include "game/client/client.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

#include "game/client/models.hpp"

namespace footfall::client {
namespace {

using Kind = sim::Event::Kind;

constexpr sim::Seat own_seat = 0;
/// After a longer stall the game carries on from where it was.
constexpr double longest_frame_s = 0.25;
constexpr double tracer_s = 0.12;

/// 1 at `moment_s`, falling to 0 over `length_s`.
float fading(double now_s, double moment_s, double length_s) {
    return static_cast<float>(glm::clamp(1 - (now_s - moment_s) / length_s, 0.0, 1.0));
}

std::string death_message(const sim::Event& death) {
    if (death.weapon != nullptr) return fmt::format("Killed with the {}", death.weapon);
    const std::string_view cause = death.cause;
    return cause == "fall" ? "You fell" : fmt::format("Killed by the {}", cause);
}

}  // namespace

Client::Client(const map::Blockout& blockout, const std::string& title)
    : window_(title), input_(window_), renderer_(level_meshes(blockout)) {}

void Client::begin(const sim::Match& match) {
    latest_.assign(match.players().begin(), match.players().end());
    before_ = latest_;
    tracers_.clear();
    moments_ = {};
    last_frame_ = std::chrono::steady_clock::now();
}

int Client::steps_due() {
    const auto now = std::chrono::steady_clock::now();
    unstepped_s_ +=
        std::min(std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count(), longest_frame_s);
    const auto due = static_cast<int>(unstepped_s_ * sim::steps_per_second);
    unstepped_s_ -= static_cast<double>(due) / sim::steps_per_second;
    return due;
}

void Client::observe(const sim::Match& match) {
    before_.swap(latest_);
    latest_.assign(match.players().begin(), match.players().end());
    if (latest_[own_seat].health < before_[own_seat].health) moments_.hurt_s = match.time_s();
    for (const sim::Event& event : match.events()) observe(match, event);
    while (!tracers_.empty() && match.time_s() - tracers_.front().fired_s > tracer_s) tracers_.pop_front();
}

void Client::observe(const sim::Match& match, const sim::Event& event) {
    const sim::Player& player = latest_[event.seat];
    if (event.kind == Kind::spawn || event.kind == Kind::teleport) before_[event.seat] = player;
    if (event.kind == Kind::shot && event.other_place) {
        tracers_.push_back({muzzle(pose_at(match.eye(player), player.aim)), *event.other_place, match.time_s()});
    }
    if (event.seat != own_seat) return;
    if (event.kind == Kind::shot) moments_.fired_s = match.time_s();
    if (event.kind == Kind::shot && event.other) moments_.hit_someone_s = match.time_s();
    if (event.kind == Kind::death) death_message_ = death_message(event);
}

void Client::draw(const sim::Match& match, bool recording_fails) {
    const double now_s = match.time_s() + unstepped_s_;
    const auto between = static_cast<float>(unstepped_s_ * sim::steps_per_second);
    const auto feet = [&](sim::Seat seat) {
        return glm::mix(before_[seat].body.feet, latest_[seat].body.feet, between);
    };
    const sim::Tuning& tuning = match.arena().tuning;
    const sim::Player& own = latest_[own_seat];
    const Camera camera{feet(own_seat) + glm::vec3(0, 0, tuning.eye_height_m), own.aim.turned(input_.pending_turn())};

    Mesh moving;
    for (sim::Seat seat = own_seat + 1; seat < latest_.size(); ++seat) {
        if (latest_[seat].alive()) add_figure(moving, feet(seat), latest_[seat].aim, seat, latest_[seat].weapon);
    }
    for (const Tracer& tracer : tracers_)
        add_tracer(moving, tracer.from, tracer.to, fading(now_s, tracer.fired_s, tracer_s));
    Mesh held;
    if (own.alive()) add_gun(held, pose_at(camera.eye, camera.aim), own.weapon, fading(now_s, moments_.fired_s, 0.15));

    renderer_.draw(camera, window_.pixels(), static_cast<float>(now_s), moving, held);
    Hud::draw({.player = &own,
               .time_s = match.time_s(),
               .health_share = own.health / tuning.full_health,
               .pain = fading(now_s, moments_.hurt_s, 0.3),
               .hit_someone = fading(now_s, moments_.hit_someone_s, 0.15) > 0,
               .recording_fails = recording_fails,
               .death_message = death_message_},
              window_.pixels());
    glfwSwapBuffers(window_.handle());
}

}  // namespace footfall::client
