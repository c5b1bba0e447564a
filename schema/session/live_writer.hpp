#pragma once

#include <chrono>

#include "schema/session/batch.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

/// Adds one session to a file while it is played, so that a crash keeps it and others can read it.
/// Every call throws `FileError` on failure, after which it may be tried again.
class LiveWriter {
public:
    /// Creates the file or opens it to add to. Refuses, without touching it, a file that isn't ours or
    /// that another game is recording into. It holds the write lock until the first `write`, which must
    /// add the unfinished session: that row is what keeps other games out.
    explicit LiveWriter(const std::filesystem::path& file);

    /// To be read before the first `write`.
    [[nodiscard]] LastIds last_ids() const;

    /// Stores the whole batch, or none of it. It then survives the death of the process.
    void write(const Batch& batch);

    /// Copies everything written from the log into the file itself. If a reader is in the way for longer
    /// than `patience`, it copies nothing and returns false: half a copy would damage the lone file.
    bool checkpoint(std::chrono::milliseconds patience);

    /// Makes the file stand alone, as far as other programs that have it open allow.
    void close();

private:
    [[nodiscard]] std::int64_t unfinished_last_session() const;
    [[nodiscard]] bool has_the_only_connection() const;

    Database database_;
};

}  // namespace footfall::session
