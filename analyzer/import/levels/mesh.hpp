#pragma once

#include <filesystem>

#include "schema/session/level.hpp"

namespace footfall::import {

/// The triangles of a glTF, GLB, OBJ or FBX file, where its nodes put them: Y up, right-handed, and in metres if the
/// format has units. Throws `FileError`.
session::Level read_mesh(const std::filesystem::path& file);

}  // namespace footfall::import
