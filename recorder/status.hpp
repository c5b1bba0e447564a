#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>

#include "recorder/rings.hpp"

namespace footfall::recorder {

/// A session's counters and latest error, shared by all its threads.
class Status {
public:
    /// These two are lock-free, for the game's threads. `reason` must be a literal.
    void skip(const char* reason) {
        skipped.fetch_add(1, std::memory_order_relaxed);
        literal_.store(reason, std::memory_order_relaxed);
    }
    void drop() {
        dropped.fetch_add(1, std::memory_order_relaxed);
        // A failing disk is the cause of these drops, and the better message.
        if (!failing.load(std::memory_order_relaxed)) {
            literal_.store("calls came faster than they could be stored, and some were dropped",
                           std::memory_order_relaxed);
        }
    }

    void report(const char* message) noexcept {
        const std::scoped_lock lock(mutex_);
        literal_ = nullptr;
        try {
            message_ = message;
        } catch (const std::bad_alloc&) {
            literal_ = "out of memory";
        }
    }

    [[nodiscard]] std::string error() const {
        const std::scoped_lock lock(mutex_);
        const char* const literal = literal_;
        return literal != nullptr ? literal : message_;
    }

    alignas(cache_line) std::atomic<std::uint64_t> dropped = 0;
    std::atomic<std::uint64_t> skipped = 0;
    std::atomic<std::uint64_t> positions = 0;
    std::atomic<std::uint64_t> events = 0;
    std::atomic<bool> failing = false;

private:
    std::atomic<const char*> literal_ = nullptr;
    mutable std::mutex mutex_;
    std::string message_;
};

}  // namespace footfall::recorder
