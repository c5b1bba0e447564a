#pragma once

#include <functional>
#include <string>

#include "analyzer/study/study.hpp"

namespace footfall::cli {

std::vector<std::filesystem::path> paths_of(const std::vector<std::string>& words);

/// Replaces control characters, so that a name from a file can't move the cursor or fake a line.
std::string printable(std::string text);

/// One line on standard output.
void say(const std::string& line);

/// One line on standard error, after the program's name.
void complain(const std::string& message);

/// Runs `work` on the sessions at `paths`. A file that won't open, or that `work` finds damaged, is reported
/// and left out, and the status is then 1. `work` may run again, so it prints nothing until it has read all.
int with_study(std::span<const std::filesystem::path> paths, const std::function<void(const study::Study&)>& work);

}  // namespace footfall::cli
