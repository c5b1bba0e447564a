#pragma once

#include "recorder/collector.hpp"
#include "recorder/disk_writer.hpp"
#include "recorder/intake.hpp"
#include "recorder/level_draft.hpp"

namespace footfall::recorder {

/// One open session. Calls go from the `Intake` through the `Queue` to this class's thread, which packs them
/// with the `Collector` and hands batches to the `DiskWriter`.
class Recording {
public:
    /// Returns once the session's row is in the file itself. Throws if it can't be.
    Recording(const std::filesystem::path& file, std::string level, std::string build);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() { stop(); }

    Intake& intake() { return intake_; }
    LevelDraft& level() { return level_; }
    Status& status() { return status_; }

    bool flush() { return disk_->await_flush(request_flush(false), 1); }

    /// Ends the session. Throws if anything that was queued couldn't be stored.
    void finish();

private:
    struct Request {
        std::uint64_t flush = 0;
        bool finish = false;
        bool stop = false;
    };

    std::uint64_t request_flush(bool finish);
    Request await_request(std::uint64_t seen_flush, std::chrono::milliseconds pause);
    void pack_until_stopped();
    bool pack();
    void hand_over(const Request* flush);
    void stop();

    Status status_;
    Intake intake_{status_};
    Queue& queue_ = intake_.queue();
    LevelDraft level_;
    session::LiveWriter file_;
    Collector collector_;
    std::unique_ptr<DiskWriter> disk_;

    // These two are the packing thread's own.
    std::uint64_t submitted_flush_ = 0;
    std::chrono::steady_clock::time_point next_commit_;

    std::mutex mutex_;
    std::condition_variable requested_;
    Request request_;
    std::thread packer_;
};

}  // namespace footfall::recorder
