#pragma once

#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "schema/session/dictionary.hpp"
#include "schema/session/level.hpp"
#include "schema/session/series.hpp"

namespace footfall::session {

/// What a file already holds, so that new rows can be numbered without asking SQLite.
struct LastIds {
    SessionId session = 0;
    ActorId actor = 0;
    RunId run = 0;
    Dictionary names;
    Dictionary states;
};

/// Changes to a session file that are stored together or not at all.
struct Batch {
    using Words = std::vector<std::pair<std::uint32_t, std::string>>;

    std::vector<Session> sessions;  ///< New or changed.
    std::vector<Actor> actors;      ///< New or changed.
    std::vector<std::pair<SessionId, std::shared_ptr<const Level>>> levels;
    Words names;
    Words states;
    std::vector<RunId> outgrown_runs;  ///< Rows that a longer run in this batch replaces.
    std::vector<Run> runs;
    std::vector<RunId> outgrown_series;
    std::vector<SeriesRun> series;
    std::deque<Event> events;
};

}  // namespace footfall::session
