#pragma once

#include "analyzer/import/options.hpp"
#include "schema/session/level.hpp"

namespace footfall::import {

/// A level as its file has it, before it is brought into a game's frame.
struct LevelFile {
    enum class Form : std::uint8_t {
        map,       ///< Z up, in map units.
        mesh,      ///< Y up and right-handed, in the game's units.
        scene,     ///< The same, in metres.
        overview,  ///< Pictures with their boxes, Z up.
        picture,   ///< One picture, with no box yet.
    };

    std::filesystem::path path;
    Form form = Form::map;
    std::string name;
    session::Level level;
    std::vector<std::string> warnings;

    /// Such as "10,133 triangles".
    [[nodiscard]] std::string contents() const;
};

/// Whether it is named, or for an overview starts, as a level does.
bool is_level_file(const std::filesystem::path& file);

/// Reads a `.map`, a mesh, a Source overview or a picture. Throws `FileError`.
LevelFile read_level_file(const std::filesystem::path& file);

/// The level in a game's coordinates, as that engine's own importer would lay it. A lone picture needs `bounds`,
/// and throws `FileError` without.
session::Level in_frame(const LevelFile& file, const session::Frame& frame, const std::optional<Bounds>& bounds);

/// Pictures are only ever mirrored and scaled, so with one, `adjustment.from` must leave the axes in order.
session::Level adjusted(session::Level level, const Adjustment& adjustment, const session::Frame& frame);

}  // namespace footfall::import
