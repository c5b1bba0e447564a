#pragma once

#include "analyzer/import/levels/level_file.hpp"
#include "analyzer/import/report.hpp"

namespace footfall::import {

/// Reads each level's file once. It throws `FileError`.
class LevelShelf {
public:
    const LevelFile& get(const std::filesystem::path& file);

    /// Reads the levels whose files are known before the logs are, so that a fault in one is met early. Returns the
    /// frame that they imply, if any.
    std::optional<session::Frame> load(const Mapping& mapping);

    /// How many of the points would land on the first of those levels in this frame. 0 if it has no triangles.
    double share_on_level(const Mapping& mapping, const session::Frame& frame, const Scatter& scatter);

private:
    std::map<std::filesystem::path, LevelFile> files_;
};

/// Whether a level's path holds `{build}` or `{level}`.
bool is_template(const std::filesystem::path& file);

}  // namespace footfall::import
