#pragma once

#include <filesystem>
#include <string_view>

namespace footfall::playtest {

/// It exists as a file, or ends in .db.
bool names_a_file(const std::filesystem::path& out);

/// Where a session goes. An `out` that names a file is used as it is. Any other is a folder, in which the session
/// gets a new file named after the level, the time and the player. Folders are created.
std::filesystem::path session_path(const std::filesystem::path& out, std::string_view level, std::string_view player);

}  // namespace footfall::playtest
