#pragma once

#include <queue>

#include "schema/session/batch_builder.hpp"

namespace footfall::import {

/// A log whose positions aren't in time order is sorted in memory, up to this many.
inline constexpr std::int64_t max_sorted_samples = 3'000'000;

/// A body arrives by a spawn or a teleport.
enum class LifeChange : std::uint8_t { dies, arrives };

struct LifeEvent {
    double t = 0;
    LifeChange change = LifeChange::dies;
    auto operator<=>(const LifeEvent&) const = default;
};

using LifeEvents = std::map<session::ActorId, std::vector<LifeEvent>>;

/// Makes tracks of samples as other games log them. It spreads those that share a coarse time over it, and puts
/// breaks at long gaps and respawns.
class Tracks {
public:
    /// What the samples of one file were like.
    struct Tally {
        std::int64_t samples = 0;
        std::int64_t spread = 0;
        std::int64_t gaps = 0;
        std::int64_t respawns = 0;
        std::int64_t steps = 0;  ///< From one time to a later one.
        std::int64_t backwards = 0;
        std::int64_t restarts = 0;  ///< The steps backwards that go most of the way.
        std::size_t first_backwards_line = 0;
    };

    /// `foreseen` are the `late_events` of an earlier try at the same logs.
    Tracks(session::BatchBuilder& builder, double metres_per_unit, const LifeEvents& foreseen);

    void begin_file(bool sorting);
    void add(session::ActorId actor, const session::Sample& sample, std::size_t line);
    /// Puts a break after the actor's latest sample.
    void cut(session::ActorId actor);
    void note(session::ActorId actor, const LifeEvent& event);
    Tally end_file();

    /// All the life events of actors that had some after their positions had gone by.
    [[nodiscard]] LifeEvents late_events() const;

private:
    struct Track {
        std::vector<session::Sample> held;  ///< All with one time, unless sorting.
        session::Sample last{.place = session::nowhere};
        double first_t = session::unlogged;
        double usual_step_s = 0;
        double top_speed_squared = 0;  ///< Of late, in units a second.
        std::uint32_t strides = 0;
        double watch_until_t = -HUGE_VAL;  ///< For the jump that follows a death.
        std::priority_queue<LifeEvent, std::vector<LifeEvent>, std::greater<>> coming;
        std::vector<LifeEvent> events;
        bool foreseen = false;
        bool late = false;
        bool went_back = false;
    };

    Track& track_of(session::ActorId actor);
    void take(session::ActorId actor, Track& track, const session::Sample& sample, std::size_t line);
    void release(session::ActorId actor, Track& track, double next_t);
    void release_all();
    void emit(session::ActorId actor, Track& track, const session::Sample& sample);
    bool respawned(Track& track, const session::Sample& sample, double step_s) const;

    session::BatchBuilder& builder_;
    double unit_m_;
    std::deque<Track> tracks_;  ///< By actor.
    std::vector<session::ActorId> holding_;
    std::size_t extra_held_ = 0;
    std::size_t events_kept_ = 0;
    double grain_s_ = HUGE_VAL;  ///< The least step that the file's clock has taken.
    bool sorting_ = false;
    Tally tally_;
};

}  // namespace footfall::import
