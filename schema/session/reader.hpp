#pragma once

#include <functional>
#include <map>
#include <optional>

#include "schema/session/dictionary.hpp"
#include "schema/session/imported_logs.hpp"
#include "schema/session/level.hpp"
#include "schema/session/series.hpp"
#include "schema/session/snapshot.hpp"

namespace footfall::session {

/// What a file holds, short of samples, events and geometry. Every id in it leads somewhere.
struct Catalog {
    std::map<SessionId, Session> sessions;
    std::map<ActorId, Actor> actors;
    std::map<LevelId, std::string> level_hashes;
    Dictionary names;
    Dictionary states;
    std::vector<RunExtent> runs;  ///< Each actor's are in the order logged.
};

/// Reads a session file without changing it. Every call checks what it reads, and throws `FileError`.
class Reader {
public:
    explicit Reader(const std::filesystem::path& file);

    /// See `Snapshot::closed`. Runs of a file that isn't closed may be replaced before it is next read.
    [[nodiscard]] bool closed() const { return snapshot_.closed(); }

    [[nodiscard]] Catalog catalog() const;
    [[nodiscard]] Level level(LevelId id) const;

    /// Reads into `run`, reusing its memory.
    void load_run(const RunExtent& extent, Run& run);

    /// Visits the events of one kind, or all of them, in the order logged. Their ids are `catalog`'s.
    /// Events of actors that came after the catalog was read are left out.
    void for_each_event(const Catalog& catalog, std::optional<NameId> kind,
                        const std::function<void(const Event&)>& visit, std::int64_t after_id = 0) const;

    /// Events are only ever added, so those after this id are all that a later reading has new.
    [[nodiscard]] std::int64_t last_event_id() const;

    /// Runs of numbers, in the order of their ids. A run never changes: a longer one with a higher id replaces it.
    [[nodiscard]] std::vector<SeriesRun> series(const Catalog& catalog, RunId after_id = 0) const;
    /// In rising order.
    [[nodiscard]] std::vector<RunId> series_ids() const;

    [[nodiscard]] std::vector<ImportedLog> imported_logs() const { return load_imported_logs(snapshot_.database()); }

private:
    Snapshot snapshot_;
    std::optional<Statement> run_query_;
};

}  // namespace footfall::session
