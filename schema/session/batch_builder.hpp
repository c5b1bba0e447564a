#pragma once

#include <chrono>
#include <map>
#include <set>

#include "schema/session/batch.hpp"
#include "schema/session/open_run.hpp"

namespace footfall::session {

/// The form of `Session::started_at`.
std::string iso_utc(std::chrono::sys_seconds time);

/// Collects sessions, samples and events, packs them, and hands them over in batches for a `Writer`.
/// It does no I/O. Ids passed in must be ones that it gave out. Every batch must be stored, in order.
class BatchBuilder {
public:
    explicit BatchBuilder(LastIds ids);

    /// Lets the sessions and actors that the file already holds be edited and added to. Call it first.
    void resume(const std::map<SessionId, Session>& sessions, const std::map<ActorId, Actor>& actors);

    /// A new session with a fresh UUID. Fill it in through `edit_session`.
    SessionId add_session(const Frame& frame = {});
    Session& edit_session(SessionId id);
    void set_frame(SessionId id, const Frame& frame);
    void set_level(SessionId id, std::shared_ptr<const Level> level);

    ActorId add_actor(SessionId session, std::string name);
    Actor& edit_actor(ActorId id);

    /// Both return 0 for empty text, and for new text past `Dictionary::capacity`.
    NameId name(std::string_view text) { return ids_.names.add(text); }
    StateId state(std::string_view text) { return ids_.states.add(text); }

    void add_sample(ActorId actor, const Sample& sample);
    /// A run that is already packed, with states of this file. Its actor must be given no single samples.
    void add_run(Run run);
    /// Puts a break after the actor's newest sample.
    void add_break(ActorId actor);
    void add_reading(ActorId actor, NameId name, const Reading& reading);
    void add_event(Event event);

    /// Roughly the memory that finished runs and events take while they wait.
    [[nodiscard]] std::size_t waiting_bytes() const { return waiting_bytes_; }

    [[nodiscard]] bool has_changes() const;

    /// Everything since the last batch, the unfinished ends of tracks included.
    Batch take_all();
    /// The same, less those ends, for a file that nobody reads until a last `take_all`.
    Batch take_finished();

private:
    /// What the file holds of an open run or series.
    struct Stored {
        RunId id = 0;
        bool stale = false;
    };
    struct Track {
        Actor actor;
        std::int64_t ticks_per_unit = 1;
        OpenRun open;
        Stored stored;
    };
    struct Series {
        std::vector<Reading> open;
        Stored stored;
    };
    using SeriesKey = std::pair<ActorId, NameId>;

    Track& track(ActorId id) { return tracks_[id - first_actor_]; }
    void mark_stale(Track& track);
    void put_in_batch(Track& track, double next_t);
    void put_in_batch(const SeriesKey& key, Series& series);
    void seal(Track& track, double next_t);
    void seal(const SeriesKey& key, Series& series);
    void keep_within_budget();

    LastIds ids_;
    SessionId first_session_;
    ActorId first_actor_;
    std::uint32_t stored_names_;
    std::uint32_t stored_states_;
    std::vector<Session> sessions_;
    std::deque<Track> tracks_;
    std::map<SeriesKey, Series> series_;
    std::set<SessionId> changed_sessions_;
    std::set<ActorId> changed_actors_;
    std::vector<ActorId> stale_tracks_;
    bool stale_series_ = false;
    std::size_t open_samples_ = 0;
    std::size_t waiting_bytes_ = 0;
    Batch batch_;
};

}  // namespace footfall::session
