#include "schema/session/batch_tables.hpp"

#include <sqlite3.h>

#include "schema/session/level_tables.hpp"
#include "schema/session/tables.hpp"

namespace footfall::session {
namespace {

std::optional<std::int64_t> only_if(bool logged, std::int64_t value) {
    return logged ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> id_or_null(std::uint32_t id) { return only_if(id != 0, id); }

/// Prepares `sql` only if there is something to run it on: most batches leave most tables alone.
void for_rows(const Database& database, const char* sql, const auto& rows, auto run) {
    if (rows.empty()) return;
    Statement statement(database, sql);
    for (const auto& row : rows) run(statement, row);
}

void store_sessions(const Database& database, const Batch& batch) {
    for_rows(database, R"sql(
        INSERT OR REPLACE INTO sessions
        VALUES(?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce((SELECT level_id FROM sessions WHERE id = ?1), ?))
        )sql",
             batch.sessions, [](Statement& insert, const Session& s) {
                 insert.run(s.id, s.uuid, s.level, s.build, s.started_at, s.finished ? 1U : 0U, s.dropped, s.skipped,
                            s.frame.name, s.frame.metres_per_unit, id_or_null(s.level_id));
             });
    for_rows(database, "INSERT OR REPLACE INTO tags VALUES(?, ?, ?)", batch.sessions,
             [](Statement& insert, const Session& session) {
                 for (const auto& [key, value] : session.tags) insert.run(session.id, key, value);
             });
    for_rows(
        database, "INSERT OR REPLACE INTO actors VALUES(?, ?, ?, ?, ?, ?)", batch.actors,
        [](Statement& insert, const Actor& a) { insert.run(a.id, a.session_id, a.name, a.tester, a.role, a.team); });
    const auto insert_word = [](Statement& insert, const auto& word) { insert.run(word.first, word.second); };
    for_rows(database, "INSERT INTO names VALUES(?, ?)", batch.names, insert_word);
    for_rows(database, "INSERT INTO states VALUES(?, ?)", batch.states, insert_word);
}

void store_levels(const Database& database, const Batch& batch) {
    std::map<const Level*, LevelId> stored;
    for_rows(database, "UPDATE sessions SET level_id = ? WHERE id = ?", batch.levels,
             [&](Statement& update, const auto& use) {
                 LevelId& id = stored[use.second.get()];
                 if (id == 0) id = store_level(database, *use.second);
                 update.run(id, use.first);
             });
    if (!stored.empty()) remove_unused_levels(database);
}

void store_runs(const Database& database, const Batch& batch) {
    const auto remove = [](Statement& statement, RunId id) { statement.run(id); };
    for_rows(database, "DELETE FROM track_runs WHERE id = ?", batch.outgrown_runs, remove);
    for_rows(database, "INSERT INTO track_runs VALUES(?,?,?,?,?, ?,?, ?,?,?,?,?,?, ?,?,?, ?,?,?, ?,?,?,?,?,?,?)",
             batch.runs, [](Statement& insert, const Run& run) {
                 const RunExtent& e = run.extent;
                 const auto& [x, y, z] = e.box;
                 insert.run(e.id, e.actor, e.count, e.ticks_per_unit, e.weight_ms, only_if(e.timed, e.t_ms.min),
                            only_if(e.timed, e.t_ms.max), x.min, x.max, y.min, y.max, only_if(e.has_z, z.min),
                            only_if(e.has_z, z.max), only_if(e.timed, run.t.origin), run.t.step, run.next_ms,
                            run.angle_origin[0], run.angle_origin[1], run.checksum(), run.mode, run.t.rest,
                            run.place[0], run.place[1], run.place[2], run.angle[0], run.angle[1]);
             });
    for_rows(database, "DELETE FROM number_runs WHERE id = ?", batch.outgrown_series, remove);
    for_rows(database, "INSERT INTO number_runs VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", batch.series,
             [](Statement& insert, const SeriesRun& run) {
                 insert.run(run.id, run.actor, run.name, run.count, run.t.origin, run.t.step, run.ticks_per_unit,
                            run.value_origin, run.checksum(), run.t.rest, run.value);
             });
}

void store_events(const Database& database, const Batch& batch) {
    if (batch.events.empty()) return;
    Statement insert(database, "INSERT INTO event_rows VALUES(NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement insert_field(database, "INSERT OR REPLACE INTO field_rows VALUES(?, ?, coalesce(?, ''))");
    for (const Event& e : batch.events) {
        insert.run(e.actor, e.kind, id_or_null(e.weapon), id_or_null(e.other_actor), e.t, e.place[0], e.place[1],
                   e.place[2], e.other_place[0], e.other_place[1], e.other_place[2], e.value);
        const std::int64_t id = sqlite3_last_insert_rowid(database.handle());
        for (const Field& field : e.fields) {
            std::visit([&](const auto& value) { insert_field.run(id, field.name, value); }, field.value);
        }
    }
}

}  // namespace

LastIds load_last_ids(const Database& database) {
    Statement row(database, R"sql(
        SELECT (SELECT max(id) FROM sessions), (SELECT max(id) FROM actors),
          max((SELECT coalesce(max(id), 0) FROM track_runs), (SELECT coalesce(max(id), 0) FROM number_runs)))sql");
    row.next();
    constexpr std::uint32_t greatest = INT32_MAX;
    return {row.id(greatest), row.id(greatest), row.id(greatest), load_names(database), load_states(database)};
}

void store_batch(const Database& database, const Batch& batch) {
    store_sessions(database, batch);
    store_levels(database, batch);
    store_runs(database, batch);
    store_events(database, batch);
}

}  // namespace footfall::session
