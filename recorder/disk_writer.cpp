#include "recorder/disk_writer.hpp"

#include "recorder/background_thread.hpp"

namespace footfall::recorder {
namespace {

using namespace std::chrono_literals;

constexpr auto retry_period = 200ms;
/// Testers mail the .db alone, and it holds only what has been checkpointed.
constexpr auto checkpoint_period = 1s;
/// Under load, many small checkpoints stall the writer less than one large one.
constexpr std::size_t checkpoint_bytes = 1U << 20U;

}  // namespace

DiskWriter::DiskWriter(session::LiveWriter& file, Status& status)
    : file_(file),
      status_(status),
      next_checkpoint_(Clock::now() + checkpoint_period),
      thread_(start_background_thread([this] { run(); })) {}

bool DiskWriter::idle() const {
    const std::scoped_lock lock(mutex_);
    return !job_;
}

void DiskWriter::submit(Load load, std::uint64_t flush) {
    const std::scoped_lock lock(mutex_);
    job_ = {std::move(load), flush};
    changed_.notify_all();
}

bool DiskWriter::await_flush(std::uint64_t flush, int attempts) {
    std::unique_lock lock(mutex_);
    const std::int64_t hopeless = failures_ + attempts;
    changed_.wait(lock, [&] { return flushed_ >= flush || failures_ >= hopeless || stopping_; });
    return flushed_ >= flush;
}

std::uint64_t DiskWriter::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
        changed_.notify_all();
    }
    if (thread_.joinable()) thread_.join();
    return stored_records_;
}

void DiskWriter::run() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        // Only this thread changes a job that has been submitted, so it is read without the lock.
        const Job* const job = job_ ? &*job_ : nullptr;
        const bool flushing = job != nullptr && job->flush > flushed_;
        lock.unlock();
        const bool stored = job != nullptr && store(*job);
        const bool loaded = logged_bytes_ > checkpoint_bytes && !checkpoint_blocked_;
        if (flushing || loaded || Clock::now() >= next_checkpoint_) checkpoint();
        lock.lock();

        if (stored) {
            flushed_ = job->flush;
            stored_records_ = job->records;
            job_.reset();
        } else if (job != nullptr) {
            ++failures_;
        }
        changed_.notify_all();
        if (job != nullptr && !stored) {
            changed_.wait_for(lock, retry_period, [&] { return stopping_; });
        } else {
            changed_.wait_until(lock, next_checkpoint_, [&] { return stopping_ || job_; });
        }
    }
}

bool DiskWriter::store(const Job& job) {
    try {
        file_.write(job.batch);
    } catch (const std::exception& error) {
        status_.failing = true;
        status_.report(error.what());
        return false;
    }
    status_.failing = false;
    logged_bytes_ += job.bytes + 1;
    return true;
}

void DiskWriter::checkpoint() {
    next_checkpoint_ = Clock::now() + checkpoint_period;
    if (logged_bytes_ == 0) return;
    checkpoint_blocked_ = true;
    try {
        checkpoint_blocked_ = !file_.checkpoint(checkpoint_patience);
    } catch (const std::exception& error) {
        status_.report(error.what());
    }
    if (!checkpoint_blocked_) logged_bytes_ = 0;
}

}  // namespace footfall::recorder
