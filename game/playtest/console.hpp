#pragma once

#include "game/playtest/stage.hpp"

/// What the game tells its terminal. Standard output gets only the paths of session files, for scripts to read.
namespace footfall::playtest {

void warn(const std::string& message);

/// Loads a stage, and passes its warnings on.
std::unique_ptr<const Stage> load_and_warn(const StageChoice& choice);

/// Which file is played, and the names and the seed that its sessions are stored with.
void tell_playing(const Stage& stage, const std::string& build, std::uint64_t seed);

void tell_file(const std::filesystem::path& file);
void tell_saved(std::uint32_t sessions, const std::filesystem::path& out);

}  // namespace footfall::playtest
