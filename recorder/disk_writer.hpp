#pragma once

#include <condition_variable>
#include <optional>
#include <thread>

#include "recorder/load.hpp"
#include "recorder/status.hpp"
#include "schema/session/live_writer.hpp"

namespace footfall::recorder {

/// Short enough that a reader in the way can't delay a commit past half a second.
inline constexpr std::chrono::milliseconds checkpoint_patience{160};

/// The thread that waits on the disk, so that a slow one doesn't stop the queue from draining. It holds one
/// batch at a time, and tries it again until it is stored.
class DiskWriter {
public:
    DiskWriter(session::LiveWriter& file, Status& status);
    DiskWriter(const DiskWriter&) = delete;
    DiskWriter& operator=(const DiskWriter&) = delete;
    ~DiskWriter() { stop(); }

    [[nodiscard]] bool idle() const;
    /// Only while idle. `flush` is the latest flush that the load completes.
    void submit(Load load, std::uint64_t flush);

    /// Returns true when that flush is complete, or false once `attempts` more writes have failed.
    bool await_flush(std::uint64_t flush, int attempts);

    /// Ends the thread and any wait for it, leaving a failing job unstored. Returns how many records were stored in
    /// all.
    std::uint64_t stop();

private:
    using Clock = std::chrono::steady_clock;

    struct Job : Load {
        std::uint64_t flush = 0;
    };

    void run();
    bool store(const Job& job);
    void checkpoint();

    session::LiveWriter& file_;
    Status& status_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Job> job_;
    std::uint64_t flushed_ = 0;
    std::uint64_t stored_records_ = 0;
    std::int64_t failures_ = 0;
    bool stopping_ = false;

    // These are the thread's own.
    std::size_t logged_bytes_ = 1;  ///< Written since the last checkpoint, which may not have covered the first row.
    bool checkpoint_blocked_ = false;
    Clock::time_point next_checkpoint_;

    std::thread thread_;
};

}  // namespace footfall::recorder
