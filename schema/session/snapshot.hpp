#pragma once

#include <optional>

#include "schema/session/scratch_path.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

/// Throws if a log lies beside a file that can't be its own. SQLite would apply it all the same.
void refuse_stray_log(const std::filesystem::path& file);

/// One consistent reading of an SQLite file, whether it was closed, is being written, or was left by a crash.
/// Nothing beside or in the file changes. A writer can't checkpoint past a snapshot, so keep it briefly.
class Snapshot {
public:
    /// Throws `FileError` if the file is missing, empty, cut short or not a database.
    explicit Snapshot(const std::filesystem::path& file);

    [[nodiscard]] const Database& database() const { return database_; }

    /// Whether the file was closed properly, so that no writer has it and none died with it.
    [[nodiscard]] bool closed() const { return closed_; }

private:
    Database open(const std::filesystem::path& file);

    std::optional<ScratchPath> copy_;
    bool closed_ = false;
    Database database_;
};

}  // namespace footfall::session
