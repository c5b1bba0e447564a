#pragma once

#include <filesystem>
#include <vector>

#include "analyzer/study/study.hpp"

/// What each command does once its arguments are read. Each returns the exit status, or throws for status 1.
namespace footfall::cli {

using Paths = std::vector<std::filesystem::path>;

int run_info(const Paths& paths, bool as_json);

/// `out` ends in .png or .csv. It may be empty when the view has two sides: only the verdict is printed.
int run_picture(const Paths& paths, const std::function<study::View(const study::Study&)>& view_of,
                const std::filesystem::path& out, bool as_json);

/// Whether the file's name has this ending, in any letter case.
bool is_named(const std::filesystem::path& file, std::string_view ending);

}  // namespace footfall::cli
