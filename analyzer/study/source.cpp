#include "analyzer/study/source.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/study/workers.hpp"

namespace footfall::study {

std::shared_ptr<const session::Level> Levels::find_or_read(const std::string& hash,
                                                           const std::function<session::Level()>& read) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const session::Level> level = known_[hash].lock();
    if (!level) known_[hash] = level = std::make_shared<session::Level>(read());
    return level;
}

Source::Source(std::filesystem::path file, Caching caching, Levels& levels, const Source* earlier,
               const Progress& progress)
    : file_(std::move(file)) {
    session::Reader reader(file_);
    catalog_ = reader.catalog();
    // A file that is still being recorded won't be the same on a second reading.
    kept_ = caching != Caching::stream || !reader.closed();
    if (!kept_) return;
    if (earlier != nullptr && !continues(*earlier, reader)) earlier = nullptr;
    keep_all(reader, earlier, caching, progress);
    for (const auto& [id, hash] : catalog_.level_hashes)
        levels_[hash] = levels.find_or_read(hash, [&, id = id] { return reader.level(id); });
}

/// Another file may have taken the name.
bool Source::continues(const Source& earlier, const session::Reader& reader) const {
    const auto still_here = [&](const auto& old) {
        const auto found = catalog_.sessions.find(old.first);
        return found != catalog_.sessions.end() && found->second.uuid == old.second.uuid;
    };
    return earlier.kept_ && std::ranges::all_of(earlier.catalog_.sessions, still_here) &&
           earlier.last_event_id_ <= reader.last_event_id() && earlier.catalog_.names.size() <= catalog_.names.size() &&
           earlier.catalog_.actors.size() <= catalog_.actors.size();
}

/// One job is all but the runs, and the others are shares of those. Only a closed file's runs are sure to be there for
/// a second reader.
void Source::keep_all(session::Reader& reader, const Source* earlier, Caching caching, const Progress& progress) {
    constexpr std::size_t runs_a_job = 256;
    runs_.resize(catalog_.runs.size());
    const std::size_t jobs = 2 + runs_.size() / runs_a_job;
    std::vector<std::optional<session::Reader>> readers(reader.closed() ? workers_for(jobs, 8) : 1);
    share_out(jobs, readers.size(), [&](std::size_t job, std::size_t worker) {
        if (progress && worker == 0) progress(static_cast<double>(job) / static_cast<double>(jobs));
        if (job == 0) return keep_the_rest(reader, earlier);
        std::optional<session::Reader>& own = readers[worker];
        if (!own && readers.size() > 1) own.emplace(file_);
        for (std::size_t index = (job - 1) * runs_a_job; index < std::min(job * runs_a_job, runs_.size()); ++index)
            keep_run(index, own ? *own : reader, earlier, caching);
    });
}

void Source::keep_run(std::size_t index, session::Reader& reader, const Source* earlier, Caching caching) {
    const session::RunExtent& extent = catalog_.runs[index];
    if (earlier != nullptr) {
        const auto old =
            std::ranges::lower_bound(earlier->runs_, extent.id, {}, [](const auto& run) { return run->extent.id; });
        if (old != earlier->runs_.end() && (*old)->extent.id == extent.id && (*old)->extent.count == extent.count) {
            runs_[index] = *old;
            return;
        }
    }
    auto run = std::make_shared<session::Run>();
    reader.load_run(extent, *run);
    if (caching == Caching::keep) run->angle[1] = session::Column();
    runs_[index] = std::move(run);
}

void Source::keep_the_rest(const session::Reader& reader, const Source* earlier) {
    if (earlier != nullptr) {
        events_ = earlier->events_;
        last_event_id_ = earlier->last_event_id_;
        const std::vector<session::RunId> ids = reader.series_ids();
        std::ranges::copy_if(earlier->series_, std::back_inserter(series_),
                             [&](const session::SeriesRun& run) { return std::ranges::binary_search(ids, run.id); });
    }
    // Ids count from 1, unless the file was made by hand.
    events_.reserve(static_cast<std::size_t>(std::clamp<std::int64_t>(
        reader.last_event_id(), 0, static_cast<std::int64_t>(std::filesystem::file_size(file_) / 16))));
    reader.for_each_event(catalog_, {}, [&](const session::Event& event) { events_.push_back(event); }, last_event_id_);
    last_event_id_ = reader.last_event_id();
    std::ranges::move(reader.series(catalog_, series_.empty() ? 0 : series_.back().id), std::back_inserter(series_));
}

std::shared_ptr<const session::Level> Source::level(session::LevelId id) const {
    return kept_ ? levels_.at(catalog_.level_hashes.at(id))
                 : std::make_shared<session::Level>(session::Reader(file_).level(id));
}

void Source::for_each_run(std::span<const std::size_t> runs,
                          const std::function<void(const session::Run&)>& visit) const {
    RunCursor cursor;
    for (const std::size_t index : runs) visit(cursor.fetch(*this, index));
}

void Source::for_each_event(std::optional<session::NameId> kind,
                            const std::function<void(const session::Event&)>& visit) const {
    if (!kept_) return session::Reader(file_).for_each_event(catalog_, kind, visit);
    for (const session::Event& event : events_) {
        if (!kind || event.kind == *kind) visit(event);
    }
}

void Source::for_each_series(const std::function<void(const session::SeriesRun&)>& visit) const {
    if (!kept_) std::ranges::for_each(session::Reader(file_).series(catalog_), visit);
    std::ranges::for_each(series_, visit);
}

const session::Run& RunCursor::fetch(const Source& source, std::size_t index) {
    if (const session::Run* kept = source.kept_run(index)) return *kept;
    const session::RunExtent& extent = source.catalog().runs[index];
    if (source_ == &source && runs_[newest_].extent.id == extent.id) return runs_[newest_];
    session::Reader& reader = source_ == &source && reader_ ? *reader_ : reader_.emplace(source.file());
    source_ = &source;
    newest_ = 1 - newest_;
    reader.load_run(extent, runs_[newest_]);
    return runs_[newest_];
}

}  // namespace footfall::study
