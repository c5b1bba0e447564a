#pragma once

#include "schema/session/dictionary.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

inline constexpr std::int64_t application_id = 0x4646414C;  // "FFAL"
inline constexpr std::int64_t format_version = 1;

/// Creates every table and view in a blank database, inside the caller's transaction.
void create_tables(const Database& database);

/// True for a database with nothing in it, false for a session file of this version. Throws for any other.
bool is_blank(const Database& database);

Dictionary load_names(const Database& database);
Dictionary load_states(const Database& database);

}  // namespace footfall::session
