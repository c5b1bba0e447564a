#pragma once

#include "game/client/client.hpp"
#include "game/client/screens/settings_screen.hpp"
#include "game/playtest/file_watch.hpp"
#include "game/playtest/options.hpp"

namespace footfall::playtest {

/// What stays the same from one tester to the next: the window, the devices, the settings and the level's files.
class Booth {
public:
    /// Throws if the level, the settings or the window can't be had.
    Booth(const Options& options, Interrupted interrupted);

    /// Returns false when the window has been closed, or the program told to stop.
    bool begin_frame(bool in_menu);

    /// Draws one frame of the settings. Returns false once they have been closed, and saved.
    bool show_settings();
    void save_settings() const;

    /// Loads a level into `next`, or says what is wrong with it.
    std::string load(const std::string& level);
    /// Does so if one of the stage's files has been saved. Call it every frame.
    std::string reload_if_saved();
    /// Makes `next` the stage, if there is one. Nothing may still be using the old one.
    bool take_next();

    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] const std::string& level() const { return choice_.level; }
    [[nodiscard]] bool has_next() const { return next_ != nullptr; }

private:
    // Before the window, so that a mistake in a file is told without one being opened.
    StageChoice choice_;
    std::unique_ptr<const Stage> stage_;
    std::filesystem::path settings_file_;

public:
    client::Settings settings;
    client::Display display;
    client::Speaker speaker;
    client::Seats seats;

private:
    Interrupted interrupted_;
    client::SettingsScreen settings_screen_;
    std::unique_ptr<const Stage> next_;
    FileWatch watch_;
    double since_look_s_ = 0;
};

}  // namespace footfall::playtest
