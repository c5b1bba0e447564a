#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

/// Two bounded, lock-free rings of variable-length records, each with one consumer. Positions count words
/// and never wrap. A record that starts near the end runs on into slack, so it is always contiguous.
namespace footfall::recorder {

using Word = std::uint64_t;

/// A record's first word holds its length in words, itself included, in the low 16 bits.
inline constexpr std::size_t max_record_words = 20'000;
inline std::size_t record_words(Word first) { return first & 0xFFFFU; }

inline constexpr std::size_t cache_line = 64;

/// The last eighths of a ring are kept for more important records.
enum class Priority : std::uint8_t { position = 6, event = 7, declaration = 8 };

template <std::size_t Capacity>
class RingMemory {
public:
    static bool fits(std::uint64_t end, std::uint64_t head, Priority priority) {
        return end <= head + Capacity / 8 * static_cast<std::size_t>(priority);
    }

    Word* at(std::uint64_t position) { return &words_[position % Capacity]; }

private:
    // Zeroing touches every page now, so the game never takes a page fault in here.
    std::vector<Word> words_ = std::vector<Word>(Capacity + max_record_words);
};

/// For one producer, which pays no atomic read-modify-write.
template <std::size_t Capacity>
class SoloRing {
public:
    /// `fill` writes the words after `first`.
    template <class Fill>
    bool push(Word first, Priority priority, const Fill& fill) {
        const std::uint64_t start = tail_.load(std::memory_order_relaxed);
        const std::uint64_t end = start + record_words(first);
        if (!memory_.fits(end, head_seen_, priority)) [[unlikely]] {
            head_seen_ = head_.load(std::memory_order_acquire);
            if (!memory_.fits(end, head_seen_, priority)) return false;
        }
        Word* const record = memory_.at(start);
#ifdef __GNUC__
        __builtin_prefetch(record + 128, 1);  // A frame's calls find the ring cold.
#endif
        record[0] = first;
        fill(record + 1);
        tail_.store(end, std::memory_order_release);
        return true;
    }

    [[nodiscard]] std::uint64_t tail() const { return tail_.load(std::memory_order_acquire); }
    [[nodiscard]] std::uint64_t head() const { return head_.load(std::memory_order_relaxed); }

    /// Consumes up to `end`, an earlier `tail`, for as long as `visit` returns true. Returns whether it did so.
    template <class Visit>
    bool consume_to(std::uint64_t end, Visit& visit) {
        bool more = true;
        for (std::uint64_t position = head(); more && position < end;) {
            // Space is handed back in pieces: often enough for a full ring, seldom enough for the cache.
            for (const std::uint64_t piece = std::min(end, position + 4096); more && position < piece;) {
                const Word* const record = memory_.at(position);
                position += record_words(*record);
                more = visit(record);
            }
            head_.store(position, std::memory_order_release);
        }
        return more;
    }

private:
    alignas(cache_line) RingMemory<Capacity> memory_;
    std::uint64_t head_seen_ = 0;
    alignas(cache_line) std::atomic<std::uint64_t> tail_ = 0;
    alignas(cache_line) std::atomic<std::uint64_t> head_ = 0;
};

/// For any number of producers. Each record follows a word of the producer's choosing, other than 0,
/// whose arrival also says that the record is complete.
template <std::size_t Capacity>
class SharedRing {
public:
    template <class Fill>
    bool push(Word stamp, Word first, Priority priority, const Fill& fill) {
        const std::size_t words = 1 + record_words(first);
        std::uint64_t start = tail_.load(std::memory_order_relaxed);
        do {
            if (!memory_.fits(start + words, head_.load(std::memory_order_acquire), priority)) return false;
        } while (!tail_.compare_exchange_weak(start, start + words, std::memory_order_relaxed));
        Word* const slot = memory_.at(start);
        slot[1] = first;
        fill(slot + 2);
        std::atomic_ref(slot[0]).store(stamp, std::memory_order_release);
        return true;
    }

    /// Whether it is too full for positions.
    [[nodiscard]] bool crowded() const {
        return !memory_.fits(tail(), head_.load(std::memory_order_relaxed), Priority::position);
    }

    /// Where the next record will start. Those before it may still be being written.
    [[nodiscard]] std::uint64_t tail() const { return tail_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t head() const { return position_; }

    /// The oldest record's stamp, or 0 while it is incomplete. There must be one: `head() < tail()`.
    Word front_stamp() { return std::atomic_ref(*memory_.at(position_)).load(std::memory_order_acquire); }
    const Word* front() { return memory_.at(position_) + 1; }

    void pop() {
        const std::size_t words = 1 + record_words(*front());
        std::fill_n(memory_.at(position_), words, 0);
        position_ += words;
        if (position_ - head_.load(std::memory_order_relaxed) > 4096) head_.store(position_, std::memory_order_release);
    }

private:
    alignas(cache_line) RingMemory<Capacity> memory_;
    alignas(cache_line) std::atomic<std::uint64_t> tail_ = 0;
    alignas(cache_line) std::atomic<std::uint64_t> head_ = 0;
    alignas(cache_line) std::uint64_t position_ = 0;
};

}  // namespace footfall::recorder
