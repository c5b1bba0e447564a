#pragma once

#include <filesystem>

#include "schema/session/reader.hpp"

namespace footfall::test {

/// All that a file holds, through our own reader.
struct Whole {
    explicit Whole(const std::filesystem::path& file);

    session::Catalog catalog;
    std::map<session::ActorId, std::vector<session::Sample>> tracks;
    std::map<session::ActorId, std::vector<double>> weights;
    std::vector<session::Event> events;
    std::map<std::pair<session::ActorId, std::string>, std::vector<session::Reading>> numbers;
    std::map<session::LevelId, session::Level> levels;
};

/// A small session that uses every part of the format. tests/formats keeps it as each version wrote it.
void record_reference_session(const std::filesystem::path& file);

}  // namespace footfall::test
