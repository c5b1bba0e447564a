#pragma once

#include "schema/session/level.hpp"
#include "schema/session/records.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

/// Stores the level, unless the file already holds an equal one, and returns its id.
LevelId store_level(const Database& database, const Level& level);

/// Removes levels that no session uses.
void remove_unused_levels(const Database& database);

/// Throws if the level is missing or unsound, or doesn't match its hash.
Level load_level(const Database& database, LevelId id);

}  // namespace footfall::session
