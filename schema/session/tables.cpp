#include "schema/session/tables.hpp"

#include "schema/session/column.hpp"

namespace footfall::session {
namespace {

constexpr const char* tables = R"sql(
CREATE TABLE sessions(
  id INTEGER PRIMARY KEY, uuid TEXT NOT NULL, level TEXT, build TEXT, started_at TEXT,
  finished INTEGER NOT NULL, dropped INTEGER NOT NULL, skipped INTEGER NOT NULL,
  frame TEXT NOT NULL, metres_per_unit REAL NOT NULL, level_id INTEGER REFERENCES levels);
CREATE TABLE tags(
  session_id INTEGER NOT NULL REFERENCES sessions, key TEXT NOT NULL, value TEXT,
  PRIMARY KEY(session_id, key)) WITHOUT ROWID;
CREATE TABLE actors(
  id INTEGER PRIMARY KEY, session_id INTEGER NOT NULL REFERENCES sessions,
  name TEXT, tester TEXT, role TEXT, team TEXT);
CREATE TABLE names(id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE states(id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE levels(
  id INTEGER PRIMARY KEY, hash TEXT NOT NULL,
  vertices BLOB NOT NULL, triangles BLOB NOT NULL, surfaces BLOB NOT NULL);
CREATE TABLE markers(
  level_id INTEGER NOT NULL REFERENCES levels, kind TEXT, name TEXT, x REAL, y REAL, z REAL);
CREATE TABLE zones(
  level_id INTEGER NOT NULL REFERENCES levels,
  x_min REAL, y_min REAL, z_min REAL, x_max REAL, y_max REAL, z_max REAL, name TEXT);
CREATE TABLE pictures(
  level_id INTEGER NOT NULL REFERENCES levels,
  x_min REAL, y_min REAL, z_min REAL, x_max REAL, y_max REAL, z_max REAL, image BLOB NOT NULL);

CREATE TABLE track_runs(
  id INTEGER PRIMARY KEY, actor_id INTEGER NOT NULL REFERENCES actors,
  count INTEGER NOT NULL, ticks_per_unit INTEGER NOT NULL, weight_ms INTEGER NOT NULL,
  t_min INTEGER, t_max INTEGER, x_min INTEGER NOT NULL, x_max INTEGER NOT NULL,
  y_min INTEGER NOT NULL, y_max INTEGER NOT NULL, z_min INTEGER, z_max INTEGER,
  t_origin INTEGER, t_step INTEGER NOT NULL, t_next INTEGER,
  yaw_origin INTEGER NOT NULL, pitch_origin INTEGER NOT NULL, checksum INTEGER NOT NULL,
  mode BLOB NOT NULL, t BLOB NOT NULL, x BLOB NOT NULL, y BLOB NOT NULL, z BLOB NOT NULL,
  yaw BLOB NOT NULL, pitch BLOB NOT NULL);
CREATE INDEX track_extents ON track_runs(
  id, actor_id, count, ticks_per_unit, weight_ms, t_min, t_max, x_min, x_max, y_min, y_max, z_min, z_max);
CREATE TABLE number_runs(
  id INTEGER PRIMARY KEY, actor_id INTEGER NOT NULL REFERENCES actors,
  name_id INTEGER NOT NULL REFERENCES names, count INTEGER NOT NULL,
  t_origin INTEGER NOT NULL, t_step INTEGER NOT NULL,
  ticks_per_unit REAL NOT NULL, value_origin INTEGER NOT NULL, checksum INTEGER NOT NULL,
  t BLOB NOT NULL, value BLOB NOT NULL);

CREATE TABLE event_rows(
  id INTEGER PRIMARY KEY, actor_id INTEGER NOT NULL REFERENCES actors,
  kind_id INTEGER NOT NULL REFERENCES names, weapon_id INTEGER REFERENCES names,
  other_actor_id INTEGER REFERENCES actors, t REAL, x REAL NOT NULL, y REAL NOT NULL, z REAL,
  other_x REAL, other_y REAL, other_z REAL, value REAL);
CREATE TABLE field_rows(
  event_id INTEGER NOT NULL REFERENCES event_rows, name_id INTEGER NOT NULL REFERENCES names, value,
  PRIMARY KEY(event_id, name_id)) WITHOUT ROWID;

CREATE TABLE ordinals(k INTEGER PRIMARY KEY);
WITH RECURSIVE up(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM up WHERE k < 999)
  INSERT INTO ordinals SELECT k FROM up;
CREATE TABLE byte_values(bytes BLOB NOT NULL);

CREATE VIEW events AS
  SELECT a.session_id AS session_id, e.actor_id AS actor_id, e.t AS t, kind.name AS kind,
    e.x AS x, e.y AS y, e.z AS z, weapon.name AS weapon, e.other_actor_id AS other_actor_id,
    e.other_x AS other_x, e.other_y AS other_y, e.other_z AS other_z, e.value AS value, e.id AS id
  FROM event_rows e JOIN actors a ON a.id = e.actor_id JOIN names kind ON kind.id = e.kind_id
    LEFT JOIN names weapon ON weapon.id = e.weapon_id;
CREATE VIEW event_fields AS
  SELECT f.event_id AS event_id, n.name AS name, f.value AS value
  FROM field_rows f JOIN names n ON n.id = f.name_id;
)sql";
static_assert(run_capacity == 1000, "the table of ordinals and the format's spec say so");

/// SQL for value `k` of a packed column of run `r`. SQL has no function that gives a byte's value, so
/// each byte is looked up in a BLOB of all 256.
std::string unpacked(const std::string& column) {
    std::string sql;
    for (std::size_t plane = 0; plane < max_column_width; ++plane) {
        const std::string start = std::to_string(plane) + "*count";
        if (plane > 0) sql += "+256*";
        sql.append("CASE WHEN length(").append(column).append(")>").append(start);
        sql.append(" THEN instr(bytes,substr(").append(column).append(",").append(start).append("+k+1,1))-1");
    }
    for (std::size_t plane = 0; plane < max_column_width; ++plane) sql += " ELSE 0 END";
    return sql;
}

/// A view with a row for each sample of each run in `table`. CROSS JOIN keeps them in the order logged.
std::string sample_view(const std::string& name, const std::string& table, const std::string& columns) {
    return "CREATE VIEW " + name + " AS SELECT a.session_id AS session_id, r.actor_id AS actor_id,\n" +
           "(t_origin+k*t_step+" + unpacked("t") + ")/1000.0 AS t,\n" + columns + "\nFROM byte_values CROSS JOIN " +
           table + " r CROSS JOIN actors a ON a.id=r.actor_id CROSS JOIN ordinals ON k<count;";
}

std::string positions_view() {
    std::string columns;
    for (const char* axis : {"x", "y", "z"}) {
        columns += '(' + (axis + ("_min+" + unpacked(axis))) + ")*1.0/ticks_per_unit AS " + axis + ",\n";
    }
    for (const char* angle : {"yaw", "pitch"}) {
        columns += '(' + (angle + ("_origin+nullif(" + unpacked(angle))) + ",0))/100.0 AS " + angle + ",\n";
    }
    columns += "(SELECT name FROM states WHERE states.id=(" + unpacked("mode") + ")/2) AS state,\n";
    return sample_view("positions", "track_runs", columns + "(" + unpacked("mode") + ")%2 AS break_after");
}

std::string numbers_view() {
    return sample_view("numbers", "number_runs",
                       "(SELECT name FROM names WHERE names.id=name_id) AS name,\n(value_origin+" + unpacked("value") +
                           ")/ticks_per_unit AS value");
}

Dictionary load_dictionary(const Database& database, const char* sql) {
    Dictionary dictionary;
    for (Statement rows(database, sql); rows.next();) {
        const std::uint32_t id = rows.id();
        if (id == 0 || dictionary.add(rows.text()) != id) database.damaged("a name is missing or repeated");
    }
    return dictionary;
}

}  // namespace

void create_tables(const Database& database) {
    database.execute(tables);
    database.execute((positions_view() + numbers_view()).c_str());
    Column bytes(256);
    for (std::size_t value = 0; value < bytes.size(); ++value) bytes[value] = static_cast<std::uint8_t>(value);
    Statement(database, "INSERT INTO byte_values VALUES(?)").run(bytes);
    database.execute(("PRAGMA application_id = " + std::to_string(application_id) +
                      "; PRAGMA user_version = " + std::to_string(format_version))
                         .c_str());
}

bool is_blank(const Database& database) {
    const std::int64_t application = database.integer("PRAGMA application_id");
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (application == 0 && version == 0 && database.integer("SELECT count(*) FROM sqlite_schema") == 0) return true;
    if (application != application_id) {
        throw FileError(database.file(), "this is another program's SQLite database, not a Footfall session file");
    }
    if (version > format_version) {
        throw FileError(database.file(), "the file is in session format " + std::to_string(version) +
                                             ", and this Footfall reads up to format " +
                                             std::to_string(format_version) + "; use a newer Footfall");
    }
    if (version < 1) database.damaged("it has no format version");
    return false;
}

Dictionary load_names(const Database& database) {
    return load_dictionary(database, "SELECT id, name FROM names ORDER BY id");
}

Dictionary load_states(const Database& database) {
    return load_dictionary(database, "SELECT id, name FROM states ORDER BY id");
}

}  // namespace footfall::session
