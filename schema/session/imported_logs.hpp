#pragma once

#include "schema/session/records.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

/// A log that a file's sessions came from, noted so that importing it again adds only what is new.
struct ImportedLog {
    std::uint32_t id = 0;
    std::string name;        ///< Its file's name, and what its folders said of it.
    std::string path_hash;   ///< Of where it lay.
    std::int64_t bytes = 0;  ///< How much of it `fingerprint` covers.
    std::string fingerprint;
    std::int64_t records = 0;  ///< Up to the last that was used.
    std::vector<SessionId> sessions;
};

/// Empty for a file that a game recorded.
std::vector<ImportedLog> load_imported_logs(const Database& database);

/// Replaces any log with the same id.
void store_imported_log(const Database& database, const ImportedLog& log);

}  // namespace footfall::session
