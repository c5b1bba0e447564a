#include "game/playtest/live_round.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace footfall::playtest {
namespace {

using client::Action;

constexpr double note_waits_s = 5;
constexpr std::int64_t steps_per_frame_time = 12;
constexpr float sensitivity_notch = 1.12F;

constexpr std::array note_keys{std::pair(Action::note_confused, "confused"),
                               std::pair(Action::note_too_hard, "too_hard"), std::pair(Action::note_bug, "bug"),
                               std::pair(Action::note_fun, "fun")};

std::string spoken(std::string category) {
    std::ranges::replace(category, '_', ' ');
    return category;
}

const char* title_for(Ending ending) {
    if (ending == Ending::goal) return "Goal!";
    return ending == Ending::time_up ? "Time is up" : "Thanks for playing";
}

std::string result_of(const sim::Match& match, sim::Seat seat) {
    const sim::Player& player = match.players()[seat];
    const std::string deaths = fmt::format("{} death{}", player.deaths, player.deaths == 1 ? "" : "s");
    if (match.rules().mode != sim::Mode::run) return fmt::format("Score {}, {}", player.score, deaths);
    return player.goal_s ? fmt::format("Goal in {:.1f} s, {}", *player.goal_s, deaths) : "Not finished, " + deaths;
}

}  // namespace

LiveRound::LiveRound(Booth& booth, Round& round, client::ViewMode view)
    : booth_(booth),
      round_(round),
      client_(round.match(), booth.display, booth.speaker, booth.seats, booth.settings, view) {}

Ending LiveRound::play() {
    booth_.seats.drop_pending();
    booth_.display.restart_clock();
    std::optional<Ending> ending;
    while (!ending && booth_.begin_frame(menu_ != Menu::none)) {
        if (menu_ == Menu::none) {
            take_steps();
            take_keys();
            ending = round_.over();
        } else {
            ending = show_menu();
            booth_.seats.drop_pending();
        }
        client_.draw(info(), true);
        booth_.display.end_frame();
        if (const std::string fault = booth_.reload_if_saved(); !fault.empty())
            client_.announce("Not reloaded. " + fault);
        // A new session waits for the end of a pause, or it would record an empty chair.
        if (!ending && booth_.has_next() && menu_ == Menu::none) ending = Ending::reloaded;
    }
    store_notes(-1);
    if (menu_ == Menu::settings) booth_.save_settings();
    return ending.value_or(Ending::quit);
}

void LiveRound::take_steps() {
    slowest_frame_s_ = std::max(slowest_frame_s_, booth_.display.frame_s);
    for (int due = client_.steps_due(); due > 0 && !round_.over(); --due) {
        round_.step(client_.take_commands());
        client_.observe(round_.names());
        if (round_.match().steps() % steps_per_frame_time == 0) log_frame_time();
    }
    store_notes(note_waits_s);
}

/// The slowest since the last, so that no hitch falls between two readings.
void LiveRound::log_frame_time() {
    for (sim::Seat seat = 0; seat < booth_.seats.size(); ++seat) {
        if (round_.match().players()[seat].in_play())
            round_.add(entry::Number{seat, round_.match().time_s(), "frame_ms",
                                     1000 * std::max(slowest_frame_s_, booth_.display.frame_s)});
    }
    slowest_frame_s_ = 0;
}

void LiveRound::take_keys() {
    const client::Seats& seats = booth_.seats;
    for (sim::Seat seat = 0; seat < seats.size(); ++seat) {
        for (const auto& [action, category] : note_keys) {
            if (seats.pressed(seat, action)) drop_note(seat, category);
        }
        if (!seats.pressed(seat, Action::faster_look) && !seats.pressed(seat, Action::slower_look)) continue;
        float& sensitivity = seat == 0 ? booth_.settings.mouse_sensitivity : booth_.settings.pad_sensitivity;
        sensitivity = std::clamp(
            sensitivity * (seats.pressed(seat, Action::faster_look) ? sensitivity_notch : 1 / sensitivity_notch),
            client::least_sensitivity, client::most_sensitivity);
        client_.announce(seat, fmt::format("Sensitivity {:.2f}", sensitivity));
        booth_.save_settings();
    }
    if (seats.anyone_pressed(Action::note_words) && !fresh_notes_.empty()) open(Menu::note);
    if (seats.anyone_pressed(Action::pause)) open(Menu::pause);
    if (seats.lost_a_pad()) open(Menu::pause, "A gamepad was unplugged. Plug one in, and it takes that seat.");
    const bool focused = booth_.display.devices.focused;
    if (std::exchange(had_focus_, focused) && !focused) open(Menu::pause);
}

void LiveRound::drop_note(sim::Seat seat, const char* category) {
    fresh_notes_.push_back(
        {seat, round_.match().time_s(), round_.match().players()[seat].runner.body.feet, category, ""});
    client_.announce(seat, fmt::format("Noted: {}.  Press {} to add words.", spoken(category),
                                       booth_.settings.bindings.key(Action::note_words).name));
}

void LiveRound::store_notes(double older_than_s) {
    while (!fresh_notes_.empty() && round_.match().time_s() - fresh_notes_.front().t > older_than_s) {
        round_.add(fresh_notes_.front());
        fresh_notes_.erase(fresh_notes_.begin());
    }
}

void LiveRound::open(Menu menu, std::string reason) {
    menu_ = menu;
    pause_reason_ = std::move(reason);
}

std::optional<Ending> LiveRound::show_menu() {
    using client::PauseChoice;
    const bool back = booth_.seats.anyone_pressed(Action::pause);
    if (menu_ == Menu::settings) {
        if (!booth_.show_settings()) open(Menu::pause);
    } else if (menu_ == Menu::note) {
        entry::Note& note = fresh_notes_.back();
        // Esc would make the field forget what was typed.
        if (!back && !client::note_screen(spoken(note.category), note.text)) return {};
        client_.announce(note.seat, "Note saved");
        store_notes(-1);
        open(Menu::none);
    } else {
        store_notes(-1);
        const PauseChoice choice = client::pause_screen(pause_reason_);
        if (choice == PauseChoice::resume || back) open(Menu::none);
        if (choice == PauseChoice::settings) open(Menu::settings);
        if (choice == PauseChoice::next_tester) return Ending::next_tester;
        if (choice == PauseChoice::give_up) return Ending::gave_up;
        if (choice == PauseChoice::quit) return Ending::quit;
    }
    return {};
}

bool LiveRound::ask_for_ratings(Ending ending) {
    std::vector<client::Ratings> ratings(booth_.seats.size());
    std::vector<std::string> results(ratings.size());
    for (sim::Seat seat = 0; seat < results.size(); ++seat) results[seat] = result_of(round_.match(), seat);
    bool done = false;
    // Someone may still be pressing jump or fire as the round ends, which mustn't answer for them.
    for (double shown_s = came_in_play(ending) ? 0 : 1; !done && booth_.begin_frame(shown_s >= 1);
         shown_s += booth_.display.frame_s) {
        client_.draw(info(), shown_s < 1);
        if (shown_s >= 1) done = client::ratings_screen(title_for(ending), round_.names(), results, ratings);
        booth_.seats.drop_pending();
        booth_.display.end_frame();
    }
    for (sim::Seat seat = 0; seat < ratings.size(); ++seat) {
        for (std::size_t question = 0; question < client::rating_names.size(); ++question) {
            if (const auto answer = ratings[seat][question])
                round_.tag(seat, fmt::format("rating_{}", client::rating_names[question]), std::to_string(*answer));
        }
    }
    return done;
}

client::RoundInfo LiveRound::info() const {
    return {round_.names(), round_.settings().seconds, round_.recording_fails()};
}

}  // namespace footfall::playtest
