#pragma once

#include "game/playtest/options.hpp"

namespace footfall::playtest {

/// People play in the window, one round after another, until they quit or the sessions that were asked for are done.
/// Prints each session's file. Throws if the level can't be loaded or a session can't be stored.
void run_sitting(const Options& options, const Interrupted& interrupted);

}  // namespace footfall::playtest
