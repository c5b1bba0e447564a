#include "game/client/client.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

#include "game/client/cameras.hpp"
#include "game/client/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

constexpr sim::Seat own_seat = 0;
/// Of the window's height, when both views are shown.
constexpr float side_share = 0.5F;
constexpr float side_follow_per_step = 0.12F;

constexpr const char* classic_hint = "W A S D  run      Space  jump      Click  fire      V  view      Esc  quit";
constexpr const char* parkour_hint =
    "W A S D  move      Shift  sprint      Space  jump      C  crouch      F  dash      Q E  lean      V  view      "
    "Esc  quit";

/// A little ahead of the runner, and above its head.
vec3 side_target(const sim::Runner& runner) {
    return runner.body.centre() + runner.body.up * 2.0F + runner.body.level_velocity() * 0.3F;
}

std::string death_headline(const sim::Event& death) {
    if (death.other == own_seat) return "Killed by your own rocket";
    if (death.weapon != nullptr) return fmt::format("Killed with the {}", death.weapon);
    if (death.name == "fall") return "You fell";
    if (death.name == "crush") return "Crushed";
    return death.name == "water" || death.name == "flood" ? "Drowned" : fmt::format("Killed by the {}", death.name);
}

}  // namespace

void Client::begin(const sim::Match& match) {
    LevelMeshes meshes = level_meshes(match.arena());
    renderer_.set_level(meshes.opaque, meshes.translucent);
    stagehand_ = std::make_unique<Stagehand>(match, std::move(meshes.movable));
    side_focus_.fill(side_target(match.players()[own_seat].runner));
    health_ = 0;
    moments_ = {};
    last_frame_ = Clock::now();
}

bool Client::poll() {
    const bool playing = input_.poll();
    if (input_.take_view_change()) view_ = static_cast<ViewMode>((static_cast<int>(view_) + 1) % 3);
    return playing;
}

int Client::steps_due() {
    const auto now = Clock::now();
    return clock_.advance(std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count());
}

sim::Command Client::take_command(const sim::Match& match) {
    return controls_.command(input_.take_hands(), view_, match.players()[own_seat].runner);
}

void Client::observe(const sim::Match& match) {
    const sim::Player& own = match.players()[own_seat];
    stagehand_->observe(match);
    side_focus_ = {side_focus_[1], glm::mix(side_focus_[1], side_target(own.runner), side_follow_per_step)};
    if (own.health < std::exchange(health_, own.health)) moments_.hurt_s = match.time_s();
    for (const sim::Event& event : match.events()) {
        if (event.seat == own_seat) observe(match, event);
    }
}

void Client::observe(const sim::Match& match, const sim::Event& event) {
    if (event.kind == Kind::spawn || event.kind == Kind::teleport)
        side_focus_.fill(side_target(match.players()[own_seat].runner));
    if (event.kind == Kind::shot) moments_.fired_s = match.time_s();
    if ((event.kind == Kind::shot || event.kind == Kind::blast) && event.value > 0.0F)
        moments_.hit_someone_s = match.time_s();
    if (event.kind == Kind::death) headline_ = death_headline(event);
    if (event.kind == Kind::goal) headline_ = fmt::format("Goal in {:.1f} s", event.value.value_or(0));
    if (event.kind == Kind::checkpoint) announce("Checkpoint");
    if (!event.message.empty()) announce(std::string(event.message));
}

void Client::announce(std::string notice) {
    notice_ = std::move(notice);
    notice_ends_ = Clock::now() + std::chrono::milliseconds(2000 + 50 * std::min<std::size_t>(notice_.size(), 200));
}

void Client::draw(const sim::Match& match, bool recording_fails) {
    const glm::ivec2 pixels = window_.pixels();
    const float side = std::array{0.0F, side_share, 1.0F}[static_cast<std::size_t>(view_)];
    const auto side_pixels = static_cast<int>(side * static_cast<float>(pixels.y));
    Renderer::clear();
    if (view_ != ViewMode::side) draw_first_person(match, {0, side_pixels, pixels.x, pixels.y - side_pixels});
    if (view_ != ViewMode::first) draw_side(match, {0, 0, pixels.x, side_pixels});

    const sim::Player& own = match.players()[own_seat];
    const sim::Tuning& tuning = match.arena().tuning;
    Hud::draw(
        {.player = &own,
         .time_s = match.time_s(),
         .health_share = own.health / tuning.health.full,
         .pain = fading(now_s(match), moments_.hurt_s, 0.3),
         .hit_someone = fading(now_s(match), moments_.hit_someone_s, 0.15) > 0,
         .recording_fails = recording_fails,
         .under_water = own.submerged_s > 0,
         .dash_ready = tuning.dash.on ? std::optional(own.runner.since_dash_s >= tuning.dash.cooldown_s) : std::nullopt,
         .crosshair_down = view_ == ViewMode::side ? std::nullopt : std::optional((1 - side) / 2),
         .divider_down = view_ == ViewMode::both ? std::optional(1 - side) : std::nullopt,
         .headline = headline_,
         .notice = Clock::now() < notice_ends_ ? notice_ : "",
         .hint = tuning.dash.on ? parkour_hint : classic_hint},
        pixels);
    glfwSwapBuffers(window_.handle());
}

void Client::draw_first_person(const sim::Match& match, glm::ivec4 viewport) {
    const sim::Player& own = match.players()[own_seat];
    sim::Runner runner = stagehand_->runner(own_seat, clock_.between());
    runner.aim = runner.aim.turned(Controls::turn_for(input_.pending_mouse()));
    Cast cast = stagehand_->cast(match, clock_.between(), own_seat);
    const glm::mat4 grip =
        held_grip(pose_at(runner.eye(), runner.aim, runner.view_frame), fading(now_s(match), moments_.fired_s, 0.15));
    if (own.in_play()) add_gun(cast.held, grip, own.weapon);
    renderer_.draw(first_person_camera(runner, viewport), cast, static_cast<float>(now_s(match)));
}

void Client::draw_side(const sim::Match& match, glm::ivec4 viewport) {
    const sim::Runner runner = stagehand_->runner(own_seat, clock_.between());
    const Camera camera = side_camera(runner, glm::mix(side_focus_[0], side_focus_[1], clock_.between()), viewport);
    Cast cast = stagehand_->cast(match, clock_.between(), {});
    if (match.players()[own_seat].in_play()) {
        const float range_m = match.world().collision().ray(runner.eye(), runner.look(), 5).distance_m;
        for (const float along_m : {2.0F, 3.0F, 4.0F, 5.0F}) {
            if (along_m <= range_m) add_spark(cast.moving, runner.eye() + runner.look() * along_m, 0.04F, 0, {1, 1, 1});
        }
    }
    if (const auto height_m = match.world().flood_m()) {
        const sim::Bounds& level = match.arena().layout.alive_within;
        const float front_y = camera.eye.y + camera.cut_m.value_or(0) + 0.1F;
        add_box(cast.translucent, glm::mat4(1), {level.min.x, front_y, level.min.z},
                {level.max.x, front_y + 0.01F, *height_m}, flood_colour, Finish::water);
    }
    renderer_.draw(camera, cast, static_cast<float>(now_s(match)));
}

double Client::now_s(const sim::Match& match) const {
    return match.time_s() + static_cast<double>(clock_.between() * sim::step_s);
}

}  // namespace footfall::client
