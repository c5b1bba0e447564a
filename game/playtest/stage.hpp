#pragma once

#include <string>

#include "game/sim/world.hpp"
#include "schema/session/level.hpp"

namespace footfall::playtest {

/// What to play. Each is a file, or the name of one that ships with the game.
struct StageChoice {
    std::string level = "foundry";
    /// If empty, the world's `tuning` key decides, or else whether the map was made for Footfall or for Quake.
    std::string tuning;
};

/// A level in each form that a playtest needs.
struct Stage {
    std::filesystem::path map_file;
    std::filesystem::path tuning_file;
    std::string name;
    sim::Arena arena;
    session::Level stored;
    /// A short hash of the level and the tuning, so that two machines agree on it.
    std::string default_build;

    [[nodiscard]] std::vector<std::string> warnings() const;
};

/// Throws `FileError` if the map or the tuning can't be used.
std::unique_ptr<const Stage> load_stage(const StageChoice& choice);

}  // namespace footfall::playtest
