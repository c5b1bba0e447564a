#pragma once

#include <functional>

#include "game/client/settings.hpp"
#include "game/client/user_folders.hpp"
#include "game/client/view_mode.hpp"
#include "game/playtest/stage.hpp"

namespace footfall::playtest {

struct Options {
    StageChoice stage;
    std::vector<std::string> testers;
    std::optional<std::size_t> players;
    std::string build;
    std::filesystem::path out = client::data_folder() / "playtests";
    std::filesystem::path settings = client::usual_settings_file();
    std::optional<double> seconds;
    std::optional<std::size_t> bots;
    std::optional<sim::Mode> mode;
    std::optional<sim::Ruleset> ruleset;
    bool friendly_fire = false;
    std::optional<client::ViewMode> view;
    bool headless = false;
    std::optional<std::uint32_t> sessions;
    std::uint64_t seed = 0;

    /// The level's usual rules, but for those that were given. Throws `FileError` for a run with no goal.
    [[nodiscard]] sim::Rules rules_for(const Stage& loaded) const {
        if (mode == sim::Mode::run && !sim::has_goal(loaded.arena))
            throw session::FileError(loaded.map_file, "a run needs a trigger_goal, and this map has none");
        return {mode.value_or(loaded.usual_rules.mode), ruleset.value_or(loaded.usual_rules.ruleset), friendly_fire};
    }
};

/// Whether Ctrl-C or SIGTERM has come. Any thread may ask.
using Interrupted = std::function<bool()>;

}  // namespace footfall::playtest
