#pragma once

#include <array>
#include <chrono>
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

/// The game's side of a session: checks each call and copies it into the queue. Nothing here locks,
/// allocates or enters the kernel, unless the game has asked to wait when the queue is full.
class Intake {
public:
    Intake(Queue& queue, Status& status) : queue_(queue), status_(status) {}

    void position(std::uint32_t actor, double t, double x, double y, double z) {
        if (check_numbers(t, x, y, z)) send_sample(Message::position, actor, t, x, y, z);
    }

    void pose(std::uint32_t actor, double t, double x, double y, double z, double yaw, double pitch,
              const char* state) {
        const auto name = bounded(state);
        if (!name) return status_.skip(bad_name);
        if (check_numbers(t, x, y, z, yaw, pitch)) send_sample(Message::pose, actor, t, x, y, z, yaw, pitch, *name);
    }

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

    bool check_numbers(auto... numbers) {
        // The sum is the quick test. It fails for every bad number, and seldom for good ones.
        if (session::storable((std::abs(numbers) + ...))) [[likely]]
            return true;
        if ((session::storable(numbers) && ...)) return true;
        status_.skip("a number was NaN, infinite or beyond 1e12");
        return false;
    }

    /// Counts the call as skipped if the actor is unknown.
    Track check_actor(std::uint32_t actor) {
        const Track track = actor < tracks_.size() ? tracks_[actor].load(std::memory_order_acquire) : Track::unknown;
        if (track == Track::unknown) [[unlikely]]
            status_.skip("an actor didn't come from this session's footfall_actor");
        return track;
    }

    void send_sample(Message message, std::uint32_t actor, auto... arguments) {
        const Track track = check_actor(actor);
        if (track == Track::unknown) [[unlikely]]
            return;
        const bool after_break = track == Track::broken;
        if (after_break) [[unlikely]]
            tracks_[actor].store(Track::joined, std::memory_order_release);
        // Time across a dropped sample would pile up on the one before it, so a drop breaks the track.
        if (!send(message, Priority::position, actor, after_break, arguments...)) [[unlikely]] {
            tracks_[actor].store(Track::broken, std::memory_order_release);
        }
    }

    bool send(Message message, Priority priority, std::uint32_t actor, bool after_break, auto... arguments) {
        const Word header = pack_header((words_of(arguments) + ... + 1), message, after_break, actor);
        return push(header, priority, [=](Word* out) { (put(out, arguments), ...); });
    }

    bool push(Word header, Priority priority, const auto& fill) {
        while (!queue_.push(header, priority, fill)) [[unlikely]] {
            if (!wait_for_room()) return false;
        }
        return true;
    }

    /// Returns false, having counted a drop, if the call is not to wait.
    bool wait_for_room();

    Queue& queue_;
    Status& status_;
    std::atomic<bool> wait_ = false;
    std::atomic<std::uint32_t> actor_count_ = 0;
    std::array<std::atomic<Track>, FOOTFALL_MAX_ACTORS + 1> tracks_{};
};

}  // namespace footfall::recorder
