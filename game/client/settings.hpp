#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/client/input/bindings.hpp"

namespace footfall::client {

enum class Quality : std::uint8_t { low, medium, high };
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

inline constexpr float least_sensitivity = 0.1F;
inline constexpr float most_sensitivity = 10;

/// What stays with a machine from one playtest to the next.
struct Settings {
    float mouse_sensitivity = 1;
    float pad_sensitivity = 1;
    float dead_zone = 0.18F;
    bool invert = false;
    bool raw_mouse = false;  ///< It misbehaves in virtual machines.

    float field_of_view_deg = 100;  ///< Across a 16:9 picture.
    Quality quality = Quality::medium;
    bool reduced_motion = false;
    float volume = 0.7F;

    Bindings bindings;
    std::vector<std::string> roster;
};

/// `footfall/settings.toml` in the user's configuration folder.
std::filesystem::path usual_settings_file();

/// The defaults, if there is no such file. Throws `FileError`, with the line and the key, for a mistake in it.
Settings read_settings(const std::filesystem::path& file);

/// Replaces the file whole, or not at all. Throws `FileError`.
void write_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace footfall::client
