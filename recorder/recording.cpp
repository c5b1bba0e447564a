#include "recorder/recording.hpp"

#include "recorder/background_thread.hpp"

namespace footfall::recorder {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// A kill loses this much, plus the time that one commit takes.
constexpr auto commit_period = 200ms;
/// The game never wakes this thread, as that would be a system call. It polls, faster when there is much to do.
constexpr auto quiet_pause = 8ms;
constexpr auto busy_pause = 1ms;
constexpr std::uint64_t busy_words = 4096;
/// A batch is sent early at the first size. At the second, packing waits for the disk and the queue fills.
constexpr std::size_t large_batch_bytes = 1U << 20U;
constexpr std::size_t full_batch_bytes = 3U << 20U;
constexpr int attempts_at_close = 5;

}  // namespace

Recording::Recording(const std::filesystem::path& file, std::string level, std::string build)
    : file_(file), collector_(file_.last_ids(), std::move(level), std::move(build), status_) {
    file_.write(collector_.take_all().batch);
    file_.checkpoint(checkpoint_patience);
    disk_ = std::make_unique<DiskWriter>(file_, status_);
    packer_ = start_background_thread([this] {
        try {
            pack_until_stopped();
        } catch (const std::exception& error) {
            disk_->stop();
            status_.failing = true;
            status_.report(error.what());
        }
    });
}

void Recording::finish() {
    const bool stored = disk_->await_flush(request_flush(true), attempts_at_close);
    stop();
    const std::uint64_t stored_records = disk_->stop();
    if (stored) return file_.close();

    // The data didn't fit, but a row that admits the loss may.
    const std::string cause = status_.error();
    std::uint64_t lost = collector_.records() - stored_records;
    queue_.drain([&](const Word* /*record*/) { return ++lost != 0; });
    status_.dropped += lost;
    collector_.exchange_counters();
    collector_.edit_session().finished = false;
    session::Batch admission;
    admission.sessions = {collector_.edit_session()};
    try {
        file_.write(admission);
        file_.close();
    } catch (const session::FileError&) {  // NOLINT(bugprone-empty-catch): the first cause is the one to report
    }
    throw std::runtime_error(cause + "; " + std::to_string(status_.dropped) + " calls were not stored");
}

std::uint64_t Recording::request_flush(bool finish) {
    const std::scoped_lock lock(mutex_);
    request_.finish = finish;
    requested_.notify_one();
    return ++request_.flush;
}

Recording::Request Recording::await_request(std::uint64_t seen_flush, std::chrono::milliseconds pause) {
    std::unique_lock lock(mutex_);
    requested_.wait_for(lock, pause, [&] { return request_.stop || request_.flush != seen_flush; });
    return request_;
}

void Recording::pack_until_stopped() {
    Request request;
    Queue::Mark flush_mark;
    next_commit_ = Clock::now() + commit_period;
    for (auto pause = quiet_pause;;) {
        const Request latest = await_request(request.flush, pause);
        if (latest.stop) return;
        if (latest.flush != request.flush) flush_mark = queue_.mark();
        request = latest;

        const bool busy = pack();
        const bool awaited = request.flush != submitted_flush_;
        pause = (busy || awaited) && !status_.failing ? busy_pause : quiet_pause;
        if (disk_->idle()) hand_over(awaited && queue_.passed(flush_mark) ? &request : nullptr);
    }
}

/// Returns whether there was much to pack, or more than the batch had room for.
bool Recording::pack() {
    const auto has_room = [&] { return collector_.waiting_bytes() < full_batch_bytes; };
    const auto collect = [&](const Word* record) {
        collector_.collect(record);
        return has_room();
    };
    const bool busy = !has_room() || queue_.drain(collect) > busy_words;
    collector_.exchange_counters();
    return busy;
}

/// `flush` is a request that everything packed so far satisfies, or null.
void Recording::hand_over(const Request* flush) {
    const bool due = flush != nullptr || Clock::now() >= next_commit_;
    if (!due && collector_.waiting_bytes() < large_batch_bytes) return;
    if (due) next_commit_ = Clock::now() + commit_period;
    if (flush != nullptr) submitted_flush_ = flush->flush;
    if (flush != nullptr && flush->finish) collector_.edit_session().finished = true;
    if (auto level = level_.take_if_changed()) collector_.set_level(std::move(level));
    if (flush == nullptr && !collector_.has_changes()) return;
    disk_->submit(due ? collector_.take_all() : collector_.take_finished(), submitted_flush_);
}

void Recording::stop() {
    {
        const std::scoped_lock lock(mutex_);
        request_.stop = true;
        requested_.notify_one();
    }
    if (packer_.joinable()) packer_.join();
}

}  // namespace footfall::recorder
