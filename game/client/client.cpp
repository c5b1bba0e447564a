#include "game/client/client.hpp"

#include <fmt/core.h>

#include "game/client/screens/canvas.hpp"

namespace footfall::client {
namespace {

/// Gives the renderer what stays still, and returns the rest.
std::map<sim::EntityId, Mesh> set_stage(Renderer& renderer, const sim::Arena& arena) {
    LevelMeshes meshes = level_meshes(arena);
    renderer.set_level(meshes);
    return std::move(meshes.movable);
}

}  // namespace

Client::Client(const sim::Match& match, Display& display, Speaker& speaker, Seats& seats, const Settings& settings,
               ViewMode view)
    : match_(match),
      display_(display),
      speaker_(speaker),
      seats_(seats),
      settings_(settings),
      stagehand_(match, set_stage(display.renderer, match.arena())),
      soundscape_(seats.size()) {
    views_.reserve(seats.size());
    for (sim::Seat seat = 0; seat < seats.size(); ++seat) {
        views_.emplace_back(match, seat, view);
        const auto key = [&](Action action) { return button_for(seat, action); };
        const std::string sprint =
            match.arena().tuning.ground.sprint_speed_m_s > match.arena().tuning.ground.walk_speed_m_s
                ? key(Action::sprint) + " sprints.  "
                : "";
        announce(seat,
                 fmt::format("{} jumps.  {}{} pauses.\nLeave a note: {} confused,  {} too hard,  {} bug,  {} fun.",
                             key(Action::jump), sprint, key(Action::pause), key(Action::note_confused),
                             key(Action::note_too_hard), key(Action::note_bug), key(Action::note_fun)));
    }
}

int Client::steps_due() {
    for (sim::Seat seat = 0; seat < views_.size(); ++seat) {
        if (seats_.pressed(seat, Action::view)) views_[seat].next_view();
    }
    return clock_.advance(display_.frame_s);
}

std::vector<sim::Command> Client::take_commands() {
    std::vector<sim::Command> commands(views_.size());
    for (sim::Seat seat = 0; seat < views_.size(); ++seat)
        commands[seat] = views_[seat].command(seats_.take_hands(seat), match_);
    return commands;
}

void Client::observe(std::span<const std::string> names) {
    stagehand_.observe(match_);
    for (SeatView& view : views_) view.observe(match_, names);
    for (const Sound& sound : soundscape_.observe(match_)) speaker_.play(sound, settings_.volume);
}

void Client::announce(const std::string& notice) {
    for (SeatView& view : views_) view.announce(notice, match_.time_s());
}

std::string Client::button_for(sim::Seat seat, Action action) const {
    return std::string(
        (seat > 0 || seats_.pad_of(seat) ? settings_.bindings.pad(action) : settings_.bindings.key(action)).name);
}

SeatView::Frame Client::frame_for(sim::Seat seat) const {
    return {match_, stagehand_, settings_, clock_.between(), seats_.pending_look(seat)};
}

void Client::draw(const RoundInfo& round, bool with_hud) {
    const std::vector<glm::ivec4> viewports = split_screen(display_.pixels, views_.size());
    stagehand_.pose(cast_, match_, clock_.between(), settings_.quality == Quality::high);
    display_.renderer.begin_frame(display_.pixels, settings_.quality, cast_, static_cast<float>(frame_for(0).now_s()));
    for (sim::Seat seat = 0; seat < views_.size(); ++seat)
        views_[seat].draw(display_.renderer, viewports[seat], frame_for(seat));
    display_.renderer.end_frame();
    if (with_hud) draw_huds(round, viewports);
}

void Client::draw_huds(const RoundInfo& round, std::span<const glm::ivec4> viewports) const {
    for (sim::Seat seat = 0; seat < viewports.size(); ++seat) {
        const Canvas canvas(viewports[seat], display_.gui.scale());
        if (seat == views_.size()) {
            draw_scores(canvas, canvas.size() / 2.0F, match_, round);
            continue;
        }
        if (views_[seat].view() == ViewMode::both)
            canvas.line({0, canvas.size().y / 2}, {canvas.size().x, canvas.size().y / 2}, ink::dark, 3);
        HudState state = views_[seat].hud(viewports[seat], frame_for(seat));
        state.shows_scores = seats_.held(seat, Action::scores);
        state.names_seat = views_.size() > 1;
        state.draw_key = button_for(seat, Action::draw);
        state.swap_key = button_for(seat, Action::swap);
        state.dash_key = button_for(seat, Action::dash);
        if (seat > 0 && !seats_.pad_of(seat)) state.notice = "Plug in a gamepad for this seat";
        draw_hud(canvas, match_, round, state);
        if (views_.size() > 1) canvas.outline({}, canvas.size(), ink::dark, 4);
    }
    draw_recording_sign(Canvas(display_.whole(), display_.gui.scale()), round.recording_fails);
}

}  // namespace footfall::client
