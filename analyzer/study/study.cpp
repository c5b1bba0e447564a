#include "analyzer/study/study.hpp"

#include <algorithm>
#include <set>

#include "analyzer/study/workers.hpp"

namespace footfall::study {
namespace {

namespace fs = std::filesystem;
using session::FileError;

/// Leaves out the hidden files and thumbnail caches that macOS and Windows put in folders.
bool looks_like_session_file(const fs::path& file) {
    const std::string name = session::to_utf8(file.filename());
    return (name.ends_with(".db") || name.ends_with(".DB")) && !name.starts_with('.') && name != "Thumbs.db";
}

std::vector<fs::path> session_files(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return {path};
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator item(path, error), end; !error && item != end; item.increment(error)) {
        std::error_code dangling;
        if (!item->is_directory(dangling) && looks_like_session_file(item->path())) files.push_back(item->path());
    }
    if (error) throw FileError(path, "the folder can't be searched: " + error.message());

    std::ranges::sort(files);
    return files;
}

using Entries = std::map<session::SessionId, Entry>;

void time_entries(const Source& source, Entries& entries) {
    const session::Catalog& catalog = source.catalog();
    std::map<session::SessionId, Range> spans;
    const auto include = [&](session::ActorId actor, double from, double to) {
        Range& span = spans.try_emplace(catalog.actors.at(actor).session_id, Range{from, to}).first->second;
        span = {std::min(span.min, from), std::max(span.max, to)};
    };
    for (const session::RunExtent& run : catalog.runs) {
        if (run.timed)
            include(run.actor, static_cast<double>(run.t_ms.min) / 1000, static_cast<double>(run.t_ms.max) / 1000);
    }
    if (std::ranges::any_of(entries, [](const auto& entry) { return entry.second.runs.empty(); })) {
        source.for_each_event({}, [&](const session::Event& event) {
            if (!std::isnan(event.t) && entries[catalog.actors.at(event.actor).session_id].runs.empty())
                include(event.actor, event.t, event.t);
        });
    }
    for (const auto& [id, span] : spans) {
        entries[id].start_s = span.min;
        entries[id].length_s = span.length();
    }
}

Entries entries_of(const std::shared_ptr<const Source>& source) {
    const session::Catalog& catalog = source->catalog();
    Entries entries;
    for (const auto& [id, session] : catalog.sessions) entries[id] = {.source = source, .session = &session};
    std::map<session::ActorId, std::vector<std::size_t>> tracks;
    for (std::size_t index = 0; index < catalog.runs.size(); ++index) {
        const session::RunExtent& run = catalog.runs[index];
        Entry& entry = entries[catalog.actors.at(run.actor).session_id];
        entry.runs.push_back(index);
        entry.positions += run.count;
        tracks[run.actor].push_back(index);
    }
    for (const auto& [id, actor] : catalog.actors) {
        entries[actor.session_id].actors.push_back(&actor);
        entries[actor.session_id].seats.push_back({.actor = &actor, .runs = std::move(tracks[id])});
    }
    time_entries(*source, entries);
    return entries;
}

Remarks remarks_on(const std::map<std::string, Remarks>& all, const std::string& id) {
    const auto found = all.find(id);
    return found == all.end() ? Remarks() : found->second;
}

fs::path folder_of(const fs::path& file) { return fs::absolute(file).parent_path(); }

std::vector<bool> files_to_keep(std::span<const fs::path> files, Caching caching) {
    constexpr std::uintmax_t small_bytes = 4U << 20U;
    std::uintmax_t room_bytes = caching == Caching::keep_small ? 200U << 20U : 0;
    std::vector<bool> keep(files.size(), caching == Caching::keep);
    for (std::size_t index = 0; index < files.size() && room_bytes > 0; ++index) {
        std::error_code unknown;
        const std::uintmax_t bytes = fs::file_size(files[index], unknown);
        keep[index] = bytes <= std::min(small_bytes, room_bytes);
        room_bytes -= keep[index] ? bytes : 0;
    }
    return keep;
}

/// Runs `work`, and notes its failure.
void attempt(std::vector<FileError>& errors, const fs::path& path, const auto& work) {
    try {
        work();
    } catch (const FileError& error) {
        errors.push_back(error);
    } catch (const fs::filesystem_error& error) {
        errors.emplace_back(path, error.code().message());
    }
}

}  // namespace

std::string Entry::name() const {
    const std::string* logged = tag(session_name_tag);
    return remarks.name.empty() && logged != nullptr ? *logged : remarks.name;
}

std::string Entry::label() const { return name().empty() ? std::to_string(number) : name(); }

const std::string* Entry::tag(const std::string& key) const {
    for (const Tags* tags : {&remarks.tags, &session->tags}) {
        if (const auto found = tags->find(key); found != tags->end()) return &found->second;
    }
    return nullptr;
}

Tags Entry::tags() const {
    Tags all = remarks.tags;
    all.insert(session->tags.begin(), session->tags.end());
    return all;
}

fs::path Entry::folder() const { return folder_of(source->file()); }

bool Entry::is_fuller_than(const Entry& copy) const {
    if (session->finished != copy.session->finished || positions != copy.positions)
        return std::pair(session->finished, positions) > std::pair(copy.session->finished, copy.positions);
    const auto events_of = [](const Entry& entry) {
        std::int64_t events = 0;
        entry.source->for_each_event({}, [&](const session::Event& event) {
            events += entry.source->catalog().actors.at(event.actor).session_id == entry.session->id ? 1 : 0;
        });
        return events;
    };
    // Events are slow to count, and a finished session with a track has all of its.
    return (!session->finished || positions == 0) && events_of(*this) > events_of(copy);
}

Study::Stamp Study::stamp_of(const fs::path& file) {
    std::error_code missing;
    const auto size = [&](const fs::path& path) { return static_cast<std::int64_t>(fs::file_size(path, missing)); };
    const auto time = [&](const fs::path& path) {
        return std::int64_t{fs::last_write_time(path, missing).time_since_epoch().count()};
    };
    const fs::path log = fs::path(file) += "-wal";
    return {size(file), time(file), size(log), time(log)};
}

bool Study::read(std::span<const fs::path> files, Caching caching, const Progress& progress,
                 std::vector<FileError>& errors) {
    struct Reading {
        std::optional<std::size_t> replaces;
        std::shared_ptr<const Source> source;
        Entries entries;
        std::vector<FileError> errors;
    };
    std::map<fs::path, std::size_t> places;
    for (std::size_t place = 0; place < sources_.size() && !files.empty(); ++place)
        places[sources_[place]->file()] = place;
    for (const fs::path& file : files) stamps_[file] = stamp_of(file);
    const std::vector<bool> keep = files_to_keep(files, caching);
    std::vector<Reading> readings(files.size());
    share_out(files.size(), workers_for(files.size(), 4), [&](std::size_t index, std::size_t worker) {
        const Progress within_file = [&](double share) {
            if (progress && worker == 0)
                progress((static_cast<double>(index) + share) / static_cast<double>(files.size()));
        };
        within_file(0);
        Reading& reading = readings[index];
        const auto old = places.find(files[index]);
        if (old != places.end()) reading.replaces = old->second;
        attempt(reading.errors, files[index], [&] {
            reading.source = std::make_shared<const Source>(
                files[index], keep[index] ? caching : Caching::stream, *levels_,
                old == places.end() ? nullptr : sources_[old->second].get(), within_file);
            reading.entries = entries_of(reading.source);
        });
    });
    for (Reading& reading : readings) {
        std::ranges::copy(reading.errors, std::back_inserter(errors));
        if (!reading.errors.empty()) continue;
        std::shared_ptr<const Source>& place = reading.replaces ? sources_[*reading.replaces] : sources_.emplace_back();
        listings_.erase(place.get());
        place = reading.source;
        listings_[place.get()] = std::move(reading.entries);
    }
    return std::ranges::any_of(readings, [](const Reading& reading) { return reading.errors.empty(); });
}

std::vector<FileError> Study::open(std::span<const fs::path> paths, Caching caching, const Progress& progress) {
    Study next = *this;
    std::vector<FileError> errors;
    std::vector<fs::path> files;
    std::set<fs::path> listed;
    for (const fs::path& path : paths) {
        attempt(errors, path, [&] {
            const std::vector<fs::path> found = session_files(path);
            if (fs::exists(path)) next.watch(path);
            if (found.empty()) throw FileError(path, "the folder holds no session files (*.db)");
            std::ranges::copy_if(found, std::back_inserter(files),
                                 [&](const fs::path& file) { return listed.insert(file).second; });
        });
    }
    next.read(files, caching, progress, errors);
    std::ranges::copy(next.read_study_files(), std::back_inserter(errors));
    if (progress) progress(1);
    *this = std::move(next);
    return errors;
}

void Study::watch(const fs::path& folder) {
    if (std::ranges::find(paths_, folder) == paths_.end()) paths_.push_back(folder);
}

bool Study::refresh() {
    std::vector<FileError> errors;
    std::set<fs::path> stale;
    const auto look_at = [&](const fs::path& file) {
        const auto known = stamps_.find(file);
        if (known == stamps_.end() || known->second != stamp_of(file)) stale.insert(file);
    };
    for (const fs::path& path : paths_)
        attempt(errors, path, [&] { std::ranges::for_each(session_files(path), look_at); });
    const bool changed = read(std::vector(stale.begin(), stale.end()), Caching::keep, {}, errors);
    if (changed) read_study_files();
    return changed;
}

bool Study::leave_out(const fs::path& file) {
    const auto source = std::ranges::find(sources_, file, &Source::file);
    if (source == sources_.end()) return false;
    listings_.erase(source->get());
    sources_.erase(source);
    list_entries();
    return true;
}

Study Study::edited(const std::function<void(Entry&)>& edit) const {
    Study copy = *this;
    std::ranges::for_each(copy.entries_, edit);
    return copy;
}

std::vector<FileError> Study::read_study_files() {
    std::vector<FileError> errors;
    std::set<fs::path> folders;
    study_file_ = {};
    for (const auto& source : sources_) {
        const fs::path folder = folder_of(source->file());
        if (!folders.insert(folder).second) continue;
        attempt(errors, folder, [&] { study_file_.add(read_study_file(folder)); });
    }
    list_entries();
    return errors;
}

void Study::list_entries() {
    entries_.clear();
    std::map<std::string_view, std::size_t> places;
    for (const auto& source : sources_) {
        for (const auto& [id, entry] : listings_.at(source.get())) {
            const auto [place, added] = places.emplace(entry.session->uuid, entries_.size());
            if (added) {
                entries_.push_back(entry);
            } else if (entry.is_fuller_than(entries_[place->second])) {
                entries_[place->second] = entry;
            }
        }
    }
    std::size_t number = 0;
    for (Entry& entry : entries_) {
        entry.number = ++number;
        entry.remarks = remarks_on(study_file_.sessions, entry.session->uuid);
        for (Seat& seat : entry.seats) seat.remarks = remarks_on(study_file_.testers, seat.logged_name());
    }
}

std::vector<std::string> builds_in_order(std::span<const Entry* const> entries) {
    std::vector<const Entry*> by_date(entries.begin(), entries.end());
    std::ranges::stable_sort(by_date, {},
                             [](const Entry* entry) { return std::string_view(entry->session->started_at); });
    std::set<std::string_view> seen;
    std::vector<std::string> builds;
    for (const Entry* entry : by_date) {
        if (seen.insert(entry->session->build).second) builds.push_back(entry->session->build);
    }
    return builds;
}

}  // namespace footfall::study
