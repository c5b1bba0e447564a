#pragma once

#include <filesystem>

#include "schema/session/level.hpp"

namespace footfall::import {

/// One radar picture of a Source game's overview, and the box that it shows.
struct OverviewFloor {
    std::string name;  ///< Empty for the main one.
    session::Point min{};
    session::Point max{};
};

struct Overview {
    std::string material;
    std::vector<OverviewFloor> floors;  ///< The lowest first.
};

/// Reads the keys and values of an overview's `.txt`. Throws `FileError`, which names `file`.
Overview parse_overview(const std::string& text, const std::filesystem::path& file);

/// The same, with each floor's picture from beside the file.
std::vector<session::Picture> read_overview(const std::filesystem::path& file);

}  // namespace footfall::import
