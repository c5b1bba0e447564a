#pragma once

#include "analyzer/import/levels/shelf.hpp"
#include "analyzer/import/output.hpp"

namespace footfall::import {

struct Attachment {
    const Options& options;
    const Earlier& earlier;
    session::BatchBuilder& builder;
    std::vector<session::SessionId> new_sessions;
    const Scatters& scatters;  ///< Of the new rows.
};

/// Gives each new session the level that the options have for it, or else the one that earlier sessions of its build
/// have, and reports how well each fits. With no logs, the earlier sessions that a game didn't give a level get it.
/// Throws `FileError`.
void attach_levels(const Attachment& attachment, LevelShelf& shelf, Report& report);

}  // namespace footfall::import
