#include "schema/session/snapshot.hpp"

#include <sqlite3.h>

#include <array>

namespace footfall::session {
namespace {

namespace fs = std::filesystem;

/// The facts that SQLite's 100-byte file header gives.
struct Header {
    bool uses_wal = false;
    std::int64_t stated_bytes = 0;
    std::int64_t actual_bytes = 0;
};

// Read through SQLite: closing a file that was opened any other way drops this process's locks on it.
Header read_header(const Database& database) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::array<char, 100> bytes{};
    sqlite3_int64 size = 0;
    const int status = file->pMethods->xRead(file, bytes.data(), bytes.size(), 0);
    if ((status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) ||
        file->pMethods->xFileSize(file, &size) != SQLITE_OK) {
        throw FileError(database.file(), "the file can't be read");
    }
    constexpr std::string_view magic = "SQLite format 3";
    if (!std::string_view(bytes.data(), bytes.size()).starts_with(magic.substr(0, static_cast<std::size_t>(size)))) {
        throw FileError(database.file(), "this is not a Footfall session file (nor any SQLite database)");
    }
    if (status != SQLITE_OK) throw FileError(database.file(), "the file is cut short, inside its header");
    const auto number = [&](std::size_t at, std::size_t length) {
        std::int64_t value = 0;
        for (const char byte : std::span(bytes).subspan(at, length))
            value = value * 256 + static_cast<std::uint8_t>(byte);
        return value;
    };
    const std::int64_t page_bytes = number(16, 2) == 1 ? 65536 : number(16, 2);
    return {.uses_wal = number(19, 1) == 2, .stated_bytes = page_bytes * number(28, 4), .actual_bytes = size};
}

fs::path sidecar(fs::path file, const char* ending) { return file += ending; }

bool has_log(const fs::path& file) {
    std::error_code missing;
    return fs::file_size(sidecar(fs::weakly_canonical(file), "-wal"), missing) > 0 && !missing;
}

}  // namespace

void refuse_stray_log(const fs::path& file) {
    if (!has_log(file)) return;
    throw FileError(file, to_utf8(sidecar(file.filename(), "-wal")) +
                              " was left by an earlier file of this name, and would damage this one; move it away, or "
                              "choose another name");
}

Snapshot::Snapshot(const fs::path& file) : database_(open(file)) {}

Database Snapshot::open(const fs::path& file) {
    require_content(file);
    const auto begin = [](Database database) {
        database.execute("BEGIN; PRAGMA schema_version");
        return database;
    };
    // With readonly_shm, SQLite shares a live writer's index, and builds a dead writer's again in memory.
    Database database(file, Database::Access::read, "readonly_shm=1", file);
    const Header header = read_header(database);
    const fs::path real = fs::canonical(file);  // SQLite keeps sidecars beside a link's target.
    const fs::path wal = sidecar(real, "-wal");
    const bool has_wal = header.uses_wal && fs::exists(wal);
    if (has_wal && fs::exists(sidecar(real, "-shm"))) return begin(std::move(database));
    if (has_wal) {
        // SQLite would make the missing -shm beside the file.
        const fs::path& folder = copy_.emplace().path();
        fs::create_directory(folder);
        fs::permissions(folder, fs::perms::owner_all);
        fs::copy_file(real, folder / "copy.db");
        fs::copy_file(wal, folder / "copy.db-wal");
        return begin(Database(folder / "copy.db", Database::Access::read, "", file));
    }

    const std::string advice = header.uses_wal ? ". It wasn't closed: ask for " + to_utf8(wal.filename()) +
                                                     " from the machine that recorded it, and put that beside this file"
                                               : "";
    if (header.actual_bytes < header.stated_bytes) {
        throw FileError(file, "the file is cut short: it has " + std::to_string(header.actual_bytes) + " of " +
                                  std::to_string(header.stated_bytes) + " bytes" + advice);
    }
    closed_ = !header.uses_wal;
    // A log here is an earlier file's, unless a game has opened this one since the header was read.
    if (closed_ && has_log(file) && !read_header(database).uses_wal)
        return begin(Database(file, Database::Access::read, "immutable=1", file));
    if (closed_) return begin(std::move(database));

    // The file came without its log. If it was left in the middle of a checkpoint, its pages don't agree.
    Database alone(file, Database::Access::read, "immutable=1", file);
    alone.advise_on_damage(advice);
    if (alone.text("PRAGMA integrity_check(1)") != "ok") alone.damaged("its pages don't fit together");
    return begin(std::move(alone));
}

}  // namespace footfall::session
