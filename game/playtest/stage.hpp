#pragma once

#include <string>

#include "game/sim/match.hpp"
#include "schema/session/level.hpp"

namespace footfall::playtest {

/// A level in each form that a playtest needs.
struct Stage {
    /// Throws `FileError` if the map can't be played.
    explicit Stage(map::MapFile map);

    std::string name;
    map::Blockout blockout;
    sim::Arena arena;
    session::Level stored;
    /// A short hash of the level and the tuning, so that two machines agree on it.
    std::string default_build;
};

/// The level that is built into the game.
map::MapFile first_level();

}  // namespace footfall::playtest
