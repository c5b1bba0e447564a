#include "schema/session/reader.hpp"

#include <algorithm>

#include "schema/session/level_tables.hpp"
#include "schema/session/tables.hpp"

namespace footfall::session {
namespace {

void read_sessions(const Database& database, Catalog& catalog) {
    for (Statement row(database, "SELECT id, hash FROM levels"); row.next();) {
        const LevelId id = row.id();
        catalog.level_hashes[id] = row.text();
    }
    Statement row(database, R"sql(
        SELECT id, uuid, level, build, started_at, finished, dropped, skipped, level_id, frame, metres_per_unit
        FROM sessions)sql");
    while (row.next()) {
        Session session{row.id(),      row.text(),    row.text(), row.text(), row.text(), row.integer() != 0,
                        row.integer(), row.integer(), {},         row.id(),   {}};
        const std::string frame_name = row.text();
        const auto frame = find_frame(frame_name, row.real());
        if (!frame) database.damaged("a session has an unknown frame or scale");
        session.frame = *frame;
        if (session.level_id != 0 && !catalog.level_hashes.contains(session.level_id)) {
            database.damaged("a session's level is missing");
        }
        catalog.sessions[session.id] = session;
    }
    for (Statement tag(database, "SELECT session_id, key, value FROM tags"); tag.next();) {
        const auto session = catalog.sessions.find(tag.id());
        if (session == catalog.sessions.end()) database.damaged("a tag's session is missing");
        const std::string key = tag.text();
        session->second.tags[key] = tag.text();
    }
}

void read_actors(const Database& database, Catalog& catalog) {
    for (Statement row(database, "SELECT id, session_id, name, tester, role, team FROM actors"); row.next();) {
        const Actor actor{row.id(), row.id(), row.text(), row.text(), row.text(), row.text()};
        if (!catalog.sessions.contains(actor.session_id)) database.damaged("an actor's session is missing");
        catalog.actors[actor.id] = actor;
    }
}

/// Returns whether the span was logged.
bool read_span(Statement& row, Span& span) {
    const auto min = row.optional_integer();
    span = {min.value_or(0), row.integer()};
    return min.has_value();
}

bool sound(const RunExtent& run) {
    const auto within = [](const Span& span, double per_unit) {
        return span.min <= span.max && storable(static_cast<double>(span.min) / per_unit) &&
               storable(static_cast<double>(span.max) / per_unit);
    };
    return run.count >= 1 && run.ticks_per_unit >= 1 && run.weight_ms >= 0 && within(run.t_ms, 1000) &&
           std::ranges::all_of(run.box,
                               [&](const Span& span) { return within(span, static_cast<double>(run.ticks_per_unit)); });
}

void read_extents(const Database& database, Catalog& catalog) {
    Statement row(database, R"sql(
        SELECT id, actor_id, count, ticks_per_unit, weight_ms, t_min, t_max, x_min, x_max, y_min, y_max, z_min, z_max
        FROM track_runs INDEXED BY track_extents ORDER BY id)sql");
    while (row.next()) {
        RunExtent& run = catalog.runs.emplace_back();
        run.id = row.integer();
        run.actor = row.id();
        run.count = row.id(run_capacity);
        run.ticks_per_unit = row.integer();
        run.weight_ms = row.integer();
        run.timed = read_span(row, run.t_ms);
        read_span(row, run.box[0]);
        read_span(row, run.box[1]);
        run.has_z = read_span(row, run.box[2]);
        if (!sound(run)) database.damaged("track run " + std::to_string(run.id) + " has an impossible extent");
        if (!catalog.actors.contains(run.actor)) database.damaged("a track's actor is missing");
    }
}

bool sound(const Event& event) {
    const auto optional = [](double value) { return std::isnan(value) || storable(value); };
    return event.kind != 0 && storable(event.place[0]) && storable(event.place[1]) && optional(event.place[2]) &&
           optional(event.t) && std::ranges::all_of(event.other_place, optional);
}

/// Walks the fields beside the events, as both are in the order of the events' ids.
class FieldCursor {
public:
    FieldCursor(const Database& database, std::int64_t after_id)
        : row_(database,
               "SELECT event_id, name_id, value FROM field_rows WHERE event_id > ? ORDER BY event_id, name_id") {
        row_.with(after_id);
        advance();
    }

    void read(std::int64_t event_id, const Dictionary& names, std::vector<Field>& fields) {
        fields.clear();
        for (; event_id_ && *event_id_ <= event_id; advance()) {
            if (*event_id_ < event_id) continue;
            Field& field = fields.emplace_back();
            field.name = row_.id(names.size());
            if (row_.at_text()) {
                field.value = row_.text();
            } else {
                field.value = row_.real();
            }
        }
    }

private:
    void advance() { event_id_ = row_.next() ? std::optional(row_.integer()) : std::nullopt; }

    Statement row_;
    std::optional<std::int64_t> event_id_;
};

}  // namespace

Reader::Reader(const std::filesystem::path& file) : snapshot_(file) {
    if (!is_blank(snapshot_.database())) return;
    if (!closed()) snapshot_.database().damaged("it has no tables");
    throw FileError(file, "this is an empty SQLite database, not a Footfall session file");
}

Catalog Reader::catalog() const {
    const Database& database = snapshot_.database();
    Catalog catalog;
    read_sessions(database, catalog);
    read_actors(database, catalog);
    catalog.names = load_names(database);
    catalog.states = load_states(database);
    read_extents(database, catalog);
    return catalog;
}

Level Reader::level(LevelId id) const { return load_level(snapshot_.database(), id); }

void Reader::load_run(const RunExtent& extent, Run& run) {
    const Database& database = snapshot_.database();
    if (!run_query_) {
        run_query_.emplace(database, R"sql(
            SELECT t_origin, t_step, t_next, yaw_origin, pitch_origin, checksum, mode, t, x, y, z, yaw, pitch
            FROM track_runs WHERE id = ?)sql");
    }
    Statement& row = run_query_->with(extent.id);
    const auto damaged = [&](const char* how) { database.damaged("track run " + std::to_string(extent.id) + how); };
    if (!row.next()) damaged(" is missing");
    run.extent = extent;
    run.t.origin = row.integer();
    run.t.step = row.integer();
    run.next_ms = row.optional_integer();
    run.angle_origin = {row.integer(), row.integer()};
    const std::int64_t checksum = row.integer();
    row.blob_into(run.mode);
    row.blob_into(run.t.rest);
    for (Column& column : run.place) row.blob_into(column);
    for (Column& column : run.angle) row.blob_into(column);
    if (!run.well_formed()) damaged(" has a column of the wrong length");
    if (run.checksum() != checksum) damaged(" doesn't match its checksum");
}

void Reader::for_each_event(const Catalog& catalog, std::optional<NameId> kind,
                            const std::function<void(const Event&)>& visit, std::int64_t after_id) const {
    const Database& database = snapshot_.database();
    Statement row(database, R"sql(
        SELECT id, actor_id, kind_id, weapon_id, other_actor_id, t, x, y, z, other_x, other_y, other_z, value
        FROM event_rows WHERE id > ?2 AND (?1 IS NULL OR kind_id = ?1) ORDER BY id)sql");
    row.with(std::optional<std::int64_t>(kind), after_id);
    const auto newest_actor = catalog.actors.empty() ? 0 : catalog.actors.rbegin()->first;
    const auto last_actor = static_cast<ActorId>(database.integer("SELECT max(id) FROM actors"));
    FieldCursor fields(database, after_id);
    Event event;
    while (row.next()) {
        const std::int64_t id = row.integer();
        event.actor = row.id(last_actor);
        if (event.actor > newest_actor) continue;
        event.kind = row.id(catalog.names.size());
        event.weapon = row.id(catalog.names.size());
        event.other_actor = row.id();
        event.t = row.real();
        event.place = {row.real(), row.real(), row.real()};
        event.other_place = {row.real(), row.real(), row.real()};
        event.value = row.real();
        if (!sound(event) || !catalog.actors.contains(event.actor) ||
            (event.other_actor != 0 && !catalog.actors.contains(event.other_actor))) {
            database.damaged("event " + std::to_string(id) + " has no kind, place or actor");
        }
        fields.read(id, catalog.names, event.fields);
        visit(event);
    }
}

std::int64_t Reader::last_event_id() const { return snapshot_.database().integer("SELECT max(id) FROM event_rows"); }

std::vector<RunId> Reader::series_ids() const {
    std::vector<RunId> ids;
    for (Statement row(snapshot_.database(), "SELECT id FROM number_runs ORDER BY id"); row.next();)
        ids.push_back(row.integer());
    return ids;
}

std::vector<SeriesRun> Reader::series(const Catalog& catalog, RunId after_id) const {
    const Database& database = snapshot_.database();
    Statement row(database, R"sql(
        SELECT id, actor_id, name_id, count, t_origin, t_step, ticks_per_unit, value_origin, checksum, t, value
        FROM number_runs WHERE id > ? ORDER BY id)sql");
    row.with(after_id);
    std::vector<SeriesRun> runs;
    while (row.next()) {
        SeriesRun run{row.integer(),
                      row.id(),
                      row.id(catalog.names.size()),
                      row.id(run_capacity),
                      {row.integer(), row.integer(), {}},
                      row.real(),
                      row.integer(),
                      {}};
        const std::int64_t checksum = row.integer();
        row.blob_into(run.t.rest);
        row.blob_into(run.value);
        if (!run.well_formed() || run.checksum() != checksum || !catalog.actors.contains(run.actor)) {
            database.damaged("number run " + std::to_string(run.id) + " doesn't match its checksum, count or actor");
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

}  // namespace footfall::session
