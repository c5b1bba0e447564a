#include "analyzer/import/tracks.hpp"

#include <algorithm>

namespace footfall::import {
namespace {

/// A silence is a pause, not someone standing still, if it is this long and this many usual steps.
constexpr double shortest_pause_s = 10;
constexpr double pause_in_steps = 10;
/// Before a track has shown its usual step.
constexpr double first_pause_s = 300;

constexpr double coarsest_grain_s = 60;
constexpr double longest_wait_for_respawn_s = 30;
constexpr std::size_t most_held = 1'000'000;
constexpr std::size_t most_life_events = 2'000'000;

double squared(double value) { return value * value; }

}  // namespace

Tracks::Tracks(session::BatchBuilder& builder, double metres_per_unit, const LifeEvents& foreseen)
    : builder_(builder), unit_m_(metres_per_unit) {
    for (const auto& [actor, events] : foreseen) {
        for (const LifeEvent& event : events) note(actor, event);
        track_of(actor).foreseen = true;
    }
}

inline Tracks::Track& Tracks::track_of(session::ActorId actor) {
    if (actor >= tracks_.size()) [[unlikely]]
        tracks_.resize(actor + 1);
    return tracks_[actor];
}

void Tracks::begin_file(bool sorting) {
    sorting_ = sorting;
    grain_s_ = HUGE_VAL;
    tally_ = {};
}

void Tracks::add(session::ActorId actor, const session::Sample& sample, std::size_t line) {
    Track& track = track_of(actor);
    ++tally_.samples;
    if (std::isnan(sample.t)) {
        release(actor, track, session::unlogged);
        return emit(actor, track, sample);
    }
    if (track.held.capacity() == 0) holding_.push_back(actor);
    if (sorting_) return track.held.push_back(sample);
    take(actor, track, sample, line);
    if (extra_held_ > most_held) release_all();
}

inline void Tracks::take(session::ActorId actor, Track& track, const session::Sample& sample, std::size_t line) {
    if (track.held.empty()) {
        if (std::isnan(track.first_t)) track.first_t = sample.t;
    } else if (const double held_t = track.held[0].t; sample.t == held_t) {
        ++extra_held_;
    } else {
        if (sample.t > held_t) {
            ++tally_.steps;
            grain_s_ = std::min(grain_s_, sample.t - held_t);
        } else {
            if (tally_.backwards++ == 0) tally_.first_backwards_line = line;
            if (held_t > track.first_t && sample.t < std::lerp(track.first_t, held_t, 0.1)) ++tally_.restarts;
        }
        release(actor, track, sample.t);
    }
    track.held.push_back(sample);
}

inline void Tracks::release(session::ActorId actor, Track& track, double next_t) {
    const std::size_t count = track.held.size();
    if (count > 1) {
        // With no later time to go by, the clock is taken to count whole seconds.
        double width_s = std::min(grain_s_ == HUGE_VAL ? 1 : grain_s_, coarsest_grain_s);
        if (next_t > track.held[0].t) width_s = std::min(width_s, next_t - track.held[0].t);
        for (std::size_t i = 1; i < count; ++i)
            track.held[i].t += width_s * static_cast<double>(i) / static_cast<double>(count);
        tally_.spread += static_cast<std::int64_t>(count);
    }
    for (const session::Sample& sample : track.held) emit(actor, track, sample);
    track.held.clear();
    if (count > 16) track.held = std::vector<session::Sample>();
    if (count > 16 && !std::isnan(next_t)) track.held.reserve(1);
    extra_held_ -= std::min(extra_held_, count - std::min<std::size_t>(count, 1));
}

void Tracks::release_all() {
    for (const session::ActorId actor : std::exchange(holding_, {})) {
        Track& track = tracks_[actor];
        if (sorting_) {
            std::vector<session::Sample> all = std::exchange(track.held, {});
            // Samples that share a time in a log that runs backwards are backwards too.
            if (all.size() > 1 && all.front().t > all.back().t) std::ranges::reverse(all);
            std::ranges::stable_sort(all, {}, &session::Sample::t);
            for (const session::Sample& sample : all) take(actor, track, sample, 0);
        }
        release(actor, track, session::unlogged);
        track.held = std::vector<session::Sample>();
    }
}

void Tracks::cut(session::ActorId actor) {
    Track& track = track_of(actor);
    if (track.held.empty()) return builder_.add_break(actor);
    track.held.back().break_after = true;
}

void Tracks::note(session::ActorId actor, const LifeEvent& event) {
    Track& track = track_of(actor);
    if (track.foreseen || ++events_kept_ > most_life_events) return;
    track.events.push_back(event);
    if (event.t < track.last.t - 1) {
        track.late = true;
    } else {
        track.coming.push(event);
    }
}

Tracks::Tally Tracks::end_file() {
    release_all();
    return tally_;
}

LifeEvents Tracks::late_events() const {
    LifeEvents events;
    for (session::ActorId actor = 0; actor < tracks_.size(); ++actor) {
        // Where a clock starts again each round, an event's time doesn't say which round's it is.
        if (tracks_[actor].late && !tracks_[actor].went_back) events[actor] = tracks_[actor].events;
    }
    return events;
}

inline void Tracks::emit(session::ActorId actor, Track& track, const session::Sample& sample) {
    const double step_s = std::isnan(sample.t) ? 1 : sample.t - track.last.t;
    const double pause_s =
        track.usual_step_s == 0 ? first_pause_s : std::max(shortest_pause_s, pause_in_steps * track.usual_step_s);
    const bool jumped = respawned(track, sample, step_s);
    if (step_s < 0) [[unlikely]] {
        track.went_back = true;
        track.watch_until_t = -HUGE_VAL;
        builder_.add_break(actor);
    } else if ((jumped || step_s > pause_s) && !track.last.break_after && !std::isnan(track.last.place[0]))
        [[unlikely]] {
        ++(jumped ? tally_.respawns : tally_.gaps);
        builder_.add_break(actor);
    }
    if (step_s > 0)
        track.usual_step_s += (std::min(step_s, pause_s) - track.usual_step_s) * (track.usual_step_s == 0 ? 1 : 0.2);
    builder_.add_sample(actor, sample);
    track.last = sample;
}

/// A spawn says so. Otherwise a respawn shows as a stride far faster than the body has moved of late, and after a
/// death it takes less to convince.
inline bool Tracks::respawned(Track& track, const session::Sample& sample, double step_s) const {
    bool arrived = false;
    for (; !track.coming.empty() && track.coming.top().t <= sample.t; track.coming.pop()) {
        const LifeEvent& event = track.coming.top();
        const bool arrives = event.change == LifeChange::arrives;
        arrived = arrived || (arrives && event.t > track.last.t);
        track.watch_until_t = event.t + (arrives ? 1 : longest_wait_for_respawn_s);
    }
    double stride_squared =
        squared(sample.place[0] - track.last.place[0]) + squared(sample.place[1] - track.last.place[1]);
    if (!std::isnan(sample.place[2])) stride_squared += squared(sample.place[2] - track.last.place[2]);
    const bool watching = track.last.t <= track.watch_until_t;
    bool jumped = arrived || (watching && track.usual_step_s > 0 && step_s > std::max(1.0, 3 * track.usual_step_s));
    if (stride_squared > 0 && step_s > 0) {
        const double speed_squared = stride_squared / squared(step_s);
        const bool judged = track.strides >= (watching ? 1 : 10) || (watching && track.usual_step_s > 0);
        jumped = jumped || (judged && stride_squared * squared(unit_m_) > squared(watching ? 2 : 5) &&
                            speed_squared > squared(watching ? 2 : 6) * track.top_speed_squared);
        // A jump raises the bar only a little, in case it was the start of something faster.
        const double counted = jumped ? std::min(speed_squared, 2 * track.top_speed_squared) : speed_squared;
        track.top_speed_squared = std::max(counted, 0.98 * track.top_speed_squared);
        ++track.strides;
    }
    if (jumped && !arrived) track.watch_until_t = -HUGE_VAL;
    return jumped;
}

}  // namespace footfall::import
