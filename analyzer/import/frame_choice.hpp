#pragma once

#include "analyzer/import/levels/shelf.hpp"
#include "analyzer/import/log.hpp"
#include "schema/session/reader.hpp"

namespace footfall::import {

struct FrameChoice {
    session::Frame frame;
    std::string reason;     ///< Empty if the user gave it.
    bool is_guess = false;  ///< Whether nothing showed it, so that the points may show another.
};

/// Goes by what is known before the logs are read. Throws `FileError` for a level that can't be read.
FrameChoice choose_frame(const Mapping& mapping, const session::Catalog& earlier, std::span<const Log> logs,
                         LevelShelf& shelf);

/// Once the report has its points: replaces a guess with the frame that they or the level show, or warns that the
/// frame looks wrong.
void reconsider_frame(const Mapping& mapping, bool is_guess, LevelShelf& shelf, Report& report);

}  // namespace footfall::import
