#pragma once

#include <functional>

#include "game/client/view_mode.hpp"
#include "game/playtest/stage.hpp"

namespace footfall::playtest {

struct Options {
    StageChoice stage;
    std::string tester;
    std::string build;
    std::string out = "playtests";
    std::optional<double> seconds;
    std::optional<std::size_t> bots;
    std::optional<client::ViewMode> view;
    bool headless = false;
    std::uint32_t sessions = 1;
    std::uint64_t seed = 0;
};

/// Plays the sessions, printing each one's file, until they are done, the player quits or `interrupted` says so.
/// Throws if the level can't be loaded or a session can't be stored.
void run_playtest(const Options& options, const std::function<bool()>& interrupted);

}  // namespace footfall::playtest
