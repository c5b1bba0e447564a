#pragma once

#include <future>
#include <string>

#include "game/bots/atlas.hpp"
#include "game/bots/traits.hpp"
#include "game/sim/rules.hpp"
#include "schema/session/level.hpp"

namespace footfall::playtest {

/// The folder of levels, tunings, weapons, enemies, items and bots that comes with the game.
std::filesystem::path shipped_content();

/// What to play. The level and the tuning are each a file, or the name of one in the content.
struct StageChoice {
    std::string level = "foundry";
    /// If empty, the world's `tuning` key decides, or else whether the map was made for Footfall or for Quake.
    std::string tuning;
    std::filesystem::path content = shipped_content();
    std::string skill;  ///< Of every bot. If empty each draws its own, and so for the persona.
    std::string persona;
};

/// A level in each form that a playtest needs.
struct Stage {
    std::filesystem::path map_file;
    std::filesystem::path tuning_file;
    std::filesystem::path content;
    std::string name;
    sim::Arena arena;
    bots::TraitBook traits;
    sim::Rules usual_rules;
    session::Level stored;
    /// A short hash of the level, the tuning and the weapons, so that two machines agree on it.
    std::string default_build;
    /// Made by whichever thread first asks for it, as it can take seconds.
    std::shared_future<bots::Atlas> atlas;

    [[nodiscard]] std::string build_or_default(const std::string& build) const {
        return build.empty() ? default_build : build;
    }
    [[nodiscard]] std::vector<std::string> warnings() const;
    /// The files that it would be loaded from now.
    [[nodiscard]] std::vector<std::filesystem::path> sources() const;
};

/// Throws `FileError` if the map or any other file can't be used.
std::unique_ptr<const Stage> load_stage(const StageChoice& choice);

}  // namespace footfall::playtest
