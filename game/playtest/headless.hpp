#pragma once

#include "game/playtest/options.hpp"

namespace footfall::playtest {

/// Bots play the sessions on every core. Prints each file, and to standard error the progress and how they did.
/// Sessions that share a file are stored in order, so the same seed gives the same file on any number of cores.
/// Throws if the level can't be loaded or a session can't be stored.
void run_headless(const Options& options, const Interrupted& interrupted);

}  // namespace footfall::playtest
