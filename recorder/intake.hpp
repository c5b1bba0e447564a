#pragma once

#include <array>
#include <optional>

#include "recorder/message.hpp"
#include "recorder/queue.hpp"
#include "recorder/status.hpp"
#include "schema/session/records.hpp"

namespace footfall::recorder {

/// Text within its limit. Null counts as empty, and no byte past the limit is read.
inline std::optional<std::string_view> bounded(const char* text, std::size_t limit = FOOTFALL_MAX_NAME) {
    if (text == nullptr) return std::string_view();
    const std::size_t length = strnlen(text, limit + 1);
    return length > limit ? std::nullopt : std::optional(std::string_view(text, length));
}

/// A name that can't be left out.
inline std::optional<std::string_view> required(const char* text) {
    return text == nullptr || *text == '\0' ? std::nullopt : bounded(text);
}

inline constexpr const char* bad_name = "a name was missing or over 255 bytes";

/// `session::storable` for each. Without their signs, doubles sort as their bits do, with infinity and NaN last.
/// Compared that way, they need no constant from a page that has gone cold since the last frame.
template <class... Numbers>
bool all_storable(Numbers... numbers) {
    constexpr auto size_of = [](double number) { return std::bit_cast<Word>(number) << 1U; };
    return std::max({size_of(numbers)...}) <= size_of(session::max_magnitude);
}

/// The game's side of a session: checks each call and copies it into the queue. Nothing here locks,
/// allocates or enters the kernel, unless the game has asked to wait when the queue is full.
class Intake {
public:
    explicit Intake(Status& status) : status_(status) {}

    Queue& queue() { return queue_; }

    /// The usual call goes straight through a few dozen instructions. All else is out of line.
    void position(std::uint32_t actor, double t, double x, double y, double z) {
        constexpr std::size_t words = 5;
        if (all_storable(t, x, y, z) && track_of(actor) == Track::joined &&
            queue_.push_if_first_thread(pack_header(words, Message::position, false, actor), Priority::position,
                                        writer_of(t, x, y, z))) [[likely]] {
            return;
        }
        unusual_position(actor, t, x, y, z);
    }

    void pose(std::uint32_t actor, double t, double x, double y, double z, double yaw, double pitch, const char* state);
    void event(std::uint32_t actor, double t, const char* kind, double x, double y, double z,
               const footfall_details* details);
    void number(std::uint32_t actor, double t, const char* name, double value);
    void break_track(std::uint32_t actor);
    std::uint32_t add_actor(const char* name);
    void describe(std::uint32_t actor, const char* tester, const char* role, const char* team);
    void tag(const char* key, const char* value);
    bool frame(const char* name, double metres_per_unit);
    void wait_when_full(bool wait) { wait_ = wait; }

private:
    /// A break is a flag that the next sample carries, so a full queue can't lose it.
    enum class Track : std::uint8_t { unknown, joined, broken };

    [[nodiscard]] Track track_of(std::uint32_t actor) const {
        return actor < tracks_.size() ? tracks_[actor].load(std::memory_order_acquire) : Track::unknown;
    }

    void lose_sample(std::uint32_t actor);
    void unusual_position(std::uint32_t actor, double t, double x, double y, double z);

    // These two count the call as skipped if it fails them.
    template <class... Numbers>
    bool check_numbers(Numbers... numbers);
    Track check_actor(std::uint32_t actor);

    template <class... Values>
    void send_sample(Message message, std::uint32_t actor, Values... arguments);
    template <class... Values>
    bool send(Message message, Priority priority, std::uint32_t actor, bool after_break, Values... arguments);
    template <class Fill>
    bool push(Word header, Priority priority, const Fill& fill);

    /// Returns false, having counted a drop, if the call is not to wait.
    bool wait_for_room();

    Queue queue_;
    Status& status_;
    std::atomic<bool> wait_ = false;
    std::atomic<std::uint32_t> actor_count_ = 0;
    std::array<std::atomic<Track>, FOOTFALL_MAX_ACTORS + 1> tracks_{};
};

}  // namespace footfall::recorder
