#pragma once

#include <cstdlib>
#include <filesystem>

namespace footfall::client {

/// Footfall's own folder within one of the user's, as the desktop's standard names it, or Windows, or else by its usual
/// place in their home.
inline std::filesystem::path user_folder(const char* standard, const char* on_windows, const char* in_home) {
    for (const auto& [variable, below] :
         {std::pair(standard, ""), std::pair(on_windows, ""), std::pair("HOME", in_home)}) {
        if (const char* folder = std::getenv(variable); folder != nullptr && *folder != 0)
            return std::filesystem::path(folder) / below / "footfall";
    }
    return "footfall";
}

inline std::filesystem::path settings_folder() { return user_folder("XDG_CONFIG_HOME", "APPDATA", ".config"); }
inline std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", "LOCALAPPDATA", ".local/share"); }

}  // namespace footfall::client
