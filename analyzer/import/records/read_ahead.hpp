#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <optional>

namespace footfall::import {

/// Calls `produce` on a thread of its own until it returns nothing, keeping a few results ready.
template <class Item>
class ReadAhead {
public:
    explicit ReadAhead(std::function<std::optional<Item>()> produce)
        : producer_(std::async(std::launch::async, [this, produce = std::move(produce)] { fill(produce); })) {}
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;
    ~ReadAhead() { stop(); }

    /// Empty at the end, after which it must not be called again. Throws what `produce` threw.
    std::optional<Item> next() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return !ready_.empty() || stopped_; });
        if (ready_.empty()) {
            lock.unlock();
            producer_.get();
            return {};
        }
        std::optional item = std::move(ready_.front());
        ready_.pop_front();
        changed_.notify_all();
        return item;
    }

private:
    static constexpr std::size_t depth = 8;

    void fill(const std::function<std::optional<Item>()>& produce) {
        const std::unique_ptr<ReadAhead, void (*)(ReadAhead*)> at_exit(this, [](ReadAhead* self) { self->stop(); });
        while (std::optional item = produce()) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return ready_.size() < depth || stopped_; });
            if (stopped_) return;
            ready_.push_back(std::move(*item));
            changed_.notify_all();
        }
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        stopped_ = true;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> ready_;
    bool stopped_ = false;
    std::future<void> producer_;  // Last, so that it is waited for first.
};

}  // namespace footfall::import
