#include "game/playtest/booth.hpp"

#include "game/playtest/console.hpp"

namespace footfall::playtest {
namespace {

constexpr double between_looks_s = 0.25;

}  // namespace

Booth::Booth(const Options& options, Interrupted interrupted)
    : choice_(options.stage),
      stage_(load_and_warn(choice_)),
      settings_file_(options.settings),
      settings(client::read_settings(settings_file_)),
      display("Footfall: " + stage_->name),
      interrupted_(std::move(interrupted)),
      watch_(stage_->sources()) {}

bool Booth::begin_frame(bool in_menu) {
    if (display.window.closed() || interrupted_()) return false;
    display.begin_frame(in_menu, settings);
    seats.update(display.devices, settings, static_cast<float>(std::min(display.frame_s, 0.1)));
    return true;
}

bool Booth::show_settings() {
    if (settings_screen_.show(settings, display.devices, seats.anyone_pressed(client::Action::pause), speaker.silent()))
        return true;
    save_settings();
    return false;
}

void Booth::save_settings() const try {
    client::write_settings(settings_file_, settings);
} catch (const session::FileError& error) {
    warn(error.what());
}

std::string Booth::load(const std::string& level) try {
    StageChoice choice = choice_;
    choice.level = level;
    next_ = load_and_warn(choice);
    choice_ = choice;
    return "";
} catch (const std::runtime_error& error) {
    warn(error.what());
    return error.what();
}

std::string Booth::reload_if_saved() {
    since_look_s_ += display.frame_s;
    if (since_look_s_ < between_looks_s) return "";
    since_look_s_ = 0;
    return watch_.saved(stage_->sources()) ? load(choice_.level) : "";
}

bool Booth::take_next() {
    if (!next_) return false;
    if (next_->sources() != stage_->sources()) watch_ = FileWatch(next_->sources());
    stage_ = std::move(next_);
    display.window.set_title("Footfall: " + stage_->name);
    return true;
}

}  // namespace footfall::playtest
