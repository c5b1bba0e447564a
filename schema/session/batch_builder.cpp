#include "schema/session/batch_builder.hpp"

#include <mutex>
#include <random>

#include "schema/session/content_hash.hpp"

namespace footfall::session {
namespace {

/// Open runs are cut short when together they hold more than this besides one sample each. It bounds memory.
constexpr std::size_t max_open_samples = 220'000;

std::string random_uuid() {
    // Making a device takes a tenth of a millisecond in a virtual machine, and an import may need many sessions.
    static std::mutex in_use;
    static std::random_device device;
    const std::scoped_lock lock(in_use);
    std::uniform_int_distribution<std::uint64_t> word;
    std::string uuid = ContentHash::hex_digits(word(device)) + ContentHash::hex_digits(word(device));
    uuid[12] = '4';
    uuid[16] = "89ab"[device() % 4];
    for (const std::size_t at : {8U, 13U, 18U, 23U}) uuid.insert(at, 1, '-');
    return uuid;
}

std::string two_digits(auto number) { return std::to_string(100 + number).substr(1); }

Batch::Words take_new_words(const Dictionary& dictionary, std::uint32_t& stored) {
    Batch::Words words;
    for (; stored < dictionary.size(); ++stored) words.emplace_back(stored + 1, dictionary[stored + 1]);
    return words;
}

}  // namespace

std::string iso_utc(std::chrono::sys_seconds time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return std::to_string(int{date.year()}) + '-' + two_digits(unsigned{date.month()}) + '-' +
           two_digits(unsigned{date.day()}) + 'T' + two_digits(clock.hours().count()) + ':' +
           two_digits(clock.minutes().count()) + ':' + two_digits(clock.seconds().count()) + 'Z';
}

BatchBuilder::BatchBuilder(LastIds ids)
    : ids_(std::move(ids)),
      first_session_(ids_.session + 1),
      first_actor_(ids_.actor + 1),
      stored_names_(ids_.names.size()),
      stored_states_(ids_.states.size()) {}

void BatchBuilder::resume(const std::map<SessionId, Session>& sessions, const std::map<ActorId, Actor>& actors) {
    first_session_ = first_actor_ = 1;
    sessions_.resize(ids_.session);
    tracks_.resize(ids_.actor);
    for (const auto& [id, session] : sessions) sessions_.at(id - 1) = session;
    for (const auto& [id, actor] : actors) {
        Track& own = tracks_.at(id - 1);
        own.actor = actor;
        own.ticks_per_unit = ticks_per_unit(sessions.at(actor.session_id).frame);
    }
}

SessionId BatchBuilder::add_session(const Frame& frame) {
    sessions_.emplace_back();
    Session& added = edit_session(++ids_.session);
    added.id = ids_.session;
    added.uuid = random_uuid();
    added.frame = frame;
    return added.id;
}

Session& BatchBuilder::edit_session(SessionId id) {
    changed_sessions_.insert(id);
    return sessions_[id - first_session_];
}

void BatchBuilder::set_frame(SessionId id, const Frame& frame) {
    edit_session(id).frame = frame;
    for (Track& each : tracks_) {
        if (each.actor.session_id == id) each.ticks_per_unit = ticks_per_unit(frame);
    }
}

void BatchBuilder::set_level(SessionId id, std::shared_ptr<const Level> level) {
    edit_session(id);
    batch_.levels.emplace_back(id, std::move(level));
}

ActorId BatchBuilder::add_actor(SessionId session, std::string name) {
    Track& added = tracks_.emplace_back();
    added.actor.id = ++ids_.actor;
    added.actor.session_id = session;
    added.ticks_per_unit = ticks_per_unit(sessions_[session - first_session_].frame);
    edit_actor(ids_.actor).name = std::move(name);
    return ids_.actor;
}

Actor& BatchBuilder::edit_actor(ActorId id) {
    changed_actors_.insert(id);
    return track(id).actor;
}

void BatchBuilder::add_sample(ActorId actor, const Sample& sample) {
    Track& own = track(actor);
    if (!own.open.try_add(sample, own.ticks_per_unit)) {
        seal(own, sample.t);
        own.open.try_add(sample, own.ticks_per_unit);
    }
    mark_stale(own);
    if (++open_samples_ > max_open_samples + tracks_.size()) keep_within_budget();
}

void BatchBuilder::add_run(Run run) {
    run.extent.id = ++ids_.run;
    waiting_bytes_ += sizeof run + run.packed_bytes();
    batch_.runs.push_back(std::move(run));
}

void BatchBuilder::add_break(ActorId actor) {
    Track& own = track(actor);
    if (own.open.size() == 0) return;
    own.open.cut();
    mark_stale(own);
}

void BatchBuilder::add_reading(ActorId actor, NameId name, const Reading& reading) {
    const SeriesKey key{actor, name};
    Series& series = series_[key];
    if (!series_has_room(series.open, reading)) seal(key, series);
    series.open.push_back(reading);
    series.stored.stale = stale_series_ = true;
    if (++open_samples_ > max_open_samples + tracks_.size()) keep_within_budget();
}

void BatchBuilder::add_event(Event event) {
    waiting_bytes_ += sizeof event + event.fields.capacity() * sizeof(Field);
    for (const Field& field : event.fields) {
        if (const auto* text = std::get_if<std::string>(&field.value)) waiting_bytes_ += text->size();
    }
    batch_.events.push_back(std::move(event));
}

bool BatchBuilder::has_changes() const {
    return waiting_bytes_ > 0 || stale_series_ || !stale_tracks_.empty() || !changed_sessions_.empty() ||
           !changed_actors_.empty();
}

Batch BatchBuilder::take_all() {
    for (const ActorId id : std::exchange(stale_tracks_, {})) {
        put_in_batch(track(id), unlogged);
        track(id).stored.stale = false;
    }
    for (auto& [key, series] : series_) {
        if (std::exchange(series.stored.stale, false)) put_in_batch(key, series);
    }
    stale_series_ = false;
    return take_finished();
}

Batch BatchBuilder::take_finished() {
    for (const SessionId id : std::exchange(changed_sessions_, {})) {
        batch_.sessions.push_back(sessions_[id - first_session_]);
    }
    for (const ActorId id : std::exchange(changed_actors_, {})) batch_.actors.push_back(track(id).actor);
    batch_.names = take_new_words(ids_.names, stored_names_);
    batch_.states = take_new_words(ids_.states, stored_states_);
    waiting_bytes_ = 0;
    return std::exchange(batch_, {});
}

void BatchBuilder::mark_stale(Track& track) {
    if (!std::exchange(track.stored.stale, true)) stale_tracks_.push_back(track.actor.id);
}

// A run that has grown gets a new row at the end of the table. Pages then stay full, and ids only rise.
void BatchBuilder::put_in_batch(Track& track, double next_t) {
    if (track.stored.id != 0) batch_.outgrown_runs.push_back(track.stored.id);
    add_run(track.open.pack(track.actor.id, next_t));
    track.stored.id = ids_.run;
}

void BatchBuilder::put_in_batch(const SeriesKey& key, Series& series) {
    if (series.stored.id != 0) batch_.outgrown_series.push_back(series.stored.id);
    SeriesRun& run = batch_.series.emplace_back(pack_series(key.first, key.second, series.open));
    series.stored.id = run.id = ++ids_.run;
    waiting_bytes_ += sizeof run + run.t.rest.size() + run.value.size();
}

void BatchBuilder::seal(Track& track, double next_t) {
    put_in_batch(track, next_t);
    open_samples_ -= track.open.size();
    track.open.clear();
    track.stored.id = 0;
}

void BatchBuilder::seal(const SeriesKey& key, Series& series) {
    put_in_batch(key, series);
    open_samples_ -= series.open.size();
    series = {};
}

void BatchBuilder::keep_within_budget() {
    // A track keeps its newest sample open, because that sample's weight waits on the next one.
    for (Track& each : tracks_) {
        if (each.open.size() < 2) continue;
        const Sample newest = each.open.pop();
        seal(each, newest.t);
        each.open.try_add(newest, each.ticks_per_unit);
        mark_stale(each);
    }
    for (auto& [key, series] : series_) seal(key, series);
    series_.clear();
}

}  // namespace footfall::session
