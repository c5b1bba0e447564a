#pragma once

#include <sqlite3.h>

namespace footfall::session {

/// Stops SQLite counting its memory, under a lock that every thread shares. It is for the whole process, and works only
/// before any file is opened, so it is for a program's `main` and never for the recorder.
inline void prepare_for_many_readers() { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }

}  // namespace footfall::session
