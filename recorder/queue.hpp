#pragma once

#include <thread>

#include "recorder/rings.hpp"

namespace footfall::recorder {

/// A value that no other living thread has. Where it can be read from a register, that saves each frame a cold
/// trip into the C library.
inline auto this_thread() {
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
    return __builtin_thread_pointer();
#else
    return std::this_thread::get_id();
#endif
}

/// Carries records from any threads to one consumer, in bounded memory. If one push happens before
/// another, on whatever threads, they come out in that order.
///
/// The first thread to log a position, normally the game's, gets a ring to itself: an atomic
/// read-modify-write would nearly double the cost of its calls. All other threads share a second ring, and
/// stamp each record with how far the first had got, which is enough to merge the two.
class Queue {
public:
    /// How much had been pushed at some moment.
    struct Mark {
        std::uint64_t solo = 0;
        std::uint64_t shared = 0;
    };

    template <class Fill>
    bool push(Word first, Priority priority, const Fill& fill) {
        if (on_first_thread() || claim(priority)) [[likely]] {
            return (priority != Priority::position || !crowded_.load(std::memory_order_relaxed)) &&
                   solo_.push(first, priority, fill);
        }
        if (shared_.crowded()) crowded_.store(true, std::memory_order_relaxed);
        return shared_.push(solo_.tail() + 1, first, priority, fill);
    }

    /// The part of `push` that is quick. It does nothing on any other thread.
    template <class Fill>
    bool push_if_first_thread(Word first, Priority priority, const Fill& fill) {
        return on_first_thread() && !crowded_.load(std::memory_order_relaxed) && solo_.push(first, priority, fill);
    }

    /// The order of these two loads matters: whatever came before a marked solo record is marked too.
    [[nodiscard]] Mark mark() const { return {solo_.tail(), shared_.tail()}; }

    [[nodiscard]] bool passed(const Mark& mark) const {
        return solo_.head() >= mark.solo && shared_.head() >= mark.shared;
    }

    /// Hands records to `visit` until it returns false or nothing more is ready. Returns the words consumed.
    template <class Visit>
    std::uint64_t drain(Visit visit) {
        const std::uint64_t before = solo_.head() + shared_.head();
        drain_to(mark(), visit);
        if (crowded_.load(std::memory_order_relaxed) && !shared_.crowded())
            crowded_.store(false, std::memory_order_relaxed);
        return solo_.head() + shared_.head() - before;
    }

private:
    using Thread = decltype(this_thread());

    [[nodiscard]] bool on_first_thread() const { return owner_.load(std::memory_order_relaxed) == this_thread(); }

    bool claim(Priority priority) {
        Thread nobody{};
        return priority == Priority::position && owner_.load(std::memory_order_relaxed) == nobody &&
               owner_.compare_exchange_strong(nobody, this_thread());
    }

    template <class Visit>
    void drain_to(const Mark& end, Visit& visit) {
        while (shared_.head() < end.shared) {
            const Word stamp = shared_.front_stamp();
            if (stamp == 0 || !solo_.consume_to(stamp - 1, visit)) return;
            const bool more = visit(shared_.front());
            shared_.pop();
            if (!more) return;
        }
        solo_.consume_to(end.solo, visit);
    }

    std::atomic<Thread> owner_;
    /// The shared ring has no room for positions, so the first thread's must give way to its events too.
    std::atomic<bool> crowded_ = false;
    SoloRing<(8U << 20U) / sizeof(Word)> solo_;
    SharedRing<(2U << 20U) / sizeof(Word)> shared_;
    static_assert(decltype(owner_)::is_always_lock_free);
};

}  // namespace footfall::recorder
