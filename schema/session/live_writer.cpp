#include "schema/session/live_writer.hpp"

#include <sqlite3.h>

#include <thread>

#include "schema/session/batch_tables.hpp"
#include "schema/session/snapshot.hpp"
#include "schema/session/tables.hpp"

namespace footfall::session {
namespace {

using namespace std::chrono_literals;

constexpr int lock_timeout_ms = 2000;

/// An ordinary open may rewrite a database, so a file that exists is first looked at from a distance.
Database open_if_ours(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_directory(file, error) || (std::filesystem::file_size(file, error) > 0 && !error)) {
        const Snapshot snapshot(file);
        is_blank(snapshot.database());
        if (snapshot.closed()) refuse_stray_log(file);
    }
    return {file, Database::Access::write, "", file};
}

struct Wait {
    sqlite3* connection = nullptr;
    std::chrono::steady_clock::time_point deadline;
};

// When a busy handler merely gives up, SQLite goes on to copy the part of the log that no reader needs.
int interrupt_after_deadline(void* context, int /*attempts*/) {
    const auto& wait = *static_cast<const Wait*>(context);
    if (std::chrono::steady_clock::now() >= wait.deadline) {
        sqlite3_interrupt(wait.connection);
        return 0;
    }
    std::this_thread::sleep_for(2ms);
    return 1;
}

}  // namespace

LiveWriter::LiveWriter(const std::filesystem::path& file) : database_(open_if_ours(file)) {
    if (sqlite3_db_readonly(database_.handle(), "main") == 1) throw FileError(file, "the file is read-only");
    sqlite3_db_config(database_.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    if (database_.text("PRAGMA journal_mode") != "wal") {
        // The switch changes one page. Made from MEMORY, it can't leave a hot journal that readers refuse.
        database_.execute("PRAGMA page_size = 4096; PRAGMA journal_mode = MEMORY");
        if (database_.text("PRAGMA journal_mode = WAL") != "wal") {
            throw FileError(file, "SQLite can't keep a write-ahead log here; record to a local disk");
        }
    }
    database_.execute(R"sql(
        PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = 16777216;
        PRAGMA secure_delete = OFF; PRAGMA cache_size = -1000)sql");

    // An unfinished session is being recorded, unless nobody else has the file open: then its game died.
    const std::int64_t abandoned = unfinished_last_session();
    if (abandoned == 0 || has_the_only_connection()) {
        database_.execute("BEGIN IMMEDIATE");
        if (is_blank(database_)) create_tables(database_);
        const std::int64_t unfinished = unfinished_last_session();
        if (unfinished == 0 || unfinished == abandoned) return;
    }
    throw FileError(file, "another game is recording into this file, or a program has its unfinished session open");
}

LastIds LiveWriter::last_ids() const { return load_last_ids(database_); }

void LiveWriter::write(const Batch& batch) {
    const auto in_transaction = [&] { return sqlite3_get_autocommit(database_.handle()) == 0; };
    try {
        if (!in_transaction()) database_.execute("BEGIN IMMEDIATE");
        store_batch(database_, batch);
        database_.execute("COMMIT");
    } catch (...) {
        if (in_transaction()) sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

bool LiveWriter::checkpoint(std::chrono::milliseconds patience) {
    sqlite3* const connection = database_.handle();
    Wait wait{connection, std::chrono::steady_clock::now() + patience};
    sqlite3_busy_handler(connection, interrupt_after_deadline, &wait);
    const int status = sqlite3_wal_checkpoint_v2(connection, "main", SQLITE_CHECKPOINT_FULL, nullptr, nullptr);
    sqlite3_busy_timeout(connection, lock_timeout_ms);
    if (status != SQLITE_OK && status != SQLITE_BUSY && status != SQLITE_INTERRUPT) database_.fail();
    int moved = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved != 0) throw FileError(database_.file(), "the file was deleted or moved while it was being recorded");
    return status == SQLITE_OK;
}

void LiveWriter::close() {
    if (!checkpoint(2s)) return;
    // Leaving WAL mode removes the sidecars. It fails at once while any other connection is open, so it
    // is tried for as long as a live reader's poll might last.
    for (int attempt = 0; attempt < 25; ++attempt) {
        try {
            database_.execute("PRAGMA journal_mode = MEMORY");
            return;
        } catch (const SqliteError& error) {
            if (!error.busy()) throw;
        }
        std::this_thread::sleep_for(10ms);
    }
}

std::int64_t LiveWriter::unfinished_last_session() const {
    if (is_blank(database_)) return 0;
    return database_.integer("SELECT id FROM sessions WHERE id = (SELECT max(id) FROM sessions) AND NOT finished");
}

bool LiveWriter::has_the_only_connection() const {
    try {
        // Waiting for the lock keeps new readers out, so it is only as long as a live reader's poll.
        sqlite3_busy_timeout(database_.handle(), 250);
        // Every connection to a WAL database holds a shared lock, even when idle.
        database_.execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT");
        database_.execute("PRAGMA locking_mode = NORMAL; PRAGMA schema_version");
        sqlite3_busy_timeout(database_.handle(), lock_timeout_ms);
        return true;
    } catch (const SqliteError& error) {
        if (!error.busy()) throw;
        return false;
    }
}

}  // namespace footfall::session
