#pragma once

#include "analyzer/import/importer.hpp"
#include "analyzer/import/log.hpp"
#include "analyzer/import/output.hpp"
#include "analyzer/import/roster.hpp"
#include "analyzer/import/tracks.hpp"

namespace footfall::import {

/// One try at reading all the logs into the session file.
struct Pass {
    /// `start` has the frame, and what was found before any log was read.
    Pass(const Options& options, const Earlier& earlier, Report start, const LifeEvents& foreseen, bool rehearsing);

    /// Returns what the log showed. After it has thrown, the pass can go on but mustn't be finished.
    Lessons read(const Log& log, const Progress& progress);

    const Options& options;
    const Earlier& earlier;
    bool rehearsing;
    Report report;
    Output output;
    Roster roster;
    Tracks tracks;
    Scatters scatters;
    std::vector<session::ImportedLog> entries;
};

}  // namespace footfall::import
