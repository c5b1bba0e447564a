#include "schema/session/imported_logs.hpp"

namespace footfall::session {

std::vector<ImportedLog> load_imported_logs(const Database& database) {
    std::vector<ImportedLog> logs;
    if (database.integer("SELECT count(*) FROM sqlite_schema WHERE name = 'imported_logs'") == 0) return logs;
    Statement row(database, "SELECT id, name, path_hash, bytes, fingerprint, records FROM imported_logs ORDER BY id");
    Statement link(database, "SELECT session_id FROM imported_sessions WHERE log_id = ? ORDER BY session_id");
    while (row.next()) {
        ImportedLog log{row.id(), row.text(), row.text(), row.integer(), row.text(), row.integer(), {}};
        for (link.with(log.id); link.next();) log.sessions.push_back(link.id());
        logs.push_back(std::move(log));
    }
    return logs;
}

void store_imported_log(const Database& database, const ImportedLog& log) {
    database.execute(R"sql(
CREATE TABLE IF NOT EXISTS imported_logs(
  id INTEGER PRIMARY KEY, name TEXT, path_hash TEXT, bytes INTEGER, fingerprint TEXT, records INTEGER);
CREATE TABLE IF NOT EXISTS imported_sessions(
  log_id INTEGER NOT NULL REFERENCES imported_logs, session_id INTEGER NOT NULL REFERENCES sessions,
  PRIMARY KEY(log_id, session_id)) WITHOUT ROWID)sql");
    Statement(database, "INSERT OR REPLACE INTO imported_logs VALUES(?, ?, ?, ?, ?, ?)")
        .run(log.id, log.name, log.path_hash, log.bytes, log.fingerprint, log.records);
    Statement link(database, "INSERT OR IGNORE INTO imported_sessions VALUES(?, ?)");
    for (const SessionId session : log.sessions) link.run(log.id, session);
}

}  // namespace footfall::session
