#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <stop_token>

#include "schema/session/reader.hpp"

namespace footfall::study {

enum class Caching : std::uint8_t {
    stream,      ///< Read runs and events from the file on every pass: for one picture from much data.
    keep,        ///< Hold the packed bytes in memory, less the pitches, which no picture shows: for many pictures.
    keep_small,  ///< Stream, but hold files so small that opening them again would cost most, up to 200 MB in all.
};

/// Thrown out of work whose stop token was set.
class Cancelled : public std::exception {};

inline void check(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled();
}

/// Hears what share of some work is done, from 0 to 1. It may throw `Cancelled`.
using Progress = std::function<void(double)>;

/// Lets the files of a study share their levels, which each of them holds. Any threads may use it at once.
class Levels {
public:
    std::shared_ptr<const session::Level> find_or_read(const std::string& hash,
                                                       const std::function<session::Level()>& read);

private:
    std::mutex mutex_;
    std::map<std::string, std::weak_ptr<const session::Level>> known_;
};

/// One reading of one session file. It keeps no connection open between calls, and any threads may use it at once.
/// Every call throws `FileError` if it meets damage.
class Source {
public:
    /// Given an `earlier` reading of the file, it reads only the runs, events and levels that are new since.
    Source(std::filesystem::path file, Caching caching, Levels& levels, const Source* earlier = nullptr,
           const Progress& progress = {});

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const session::Catalog& catalog() const { return catalog_; }

    [[nodiscard]] std::shared_ptr<const session::Level> level(session::LevelId id) const;

    /// How many events it holds in memory.
    [[nodiscard]] std::size_t kept_events() const { return events_.size(); }

    /// The run at an index into `catalog().runs`, or null if runs are streamed.
    [[nodiscard]] const session::Run* kept_run(std::size_t index) const { return kept_ ? runs_[index].get() : nullptr; }

    /// `runs` are indices into `catalog().runs`.
    void for_each_run(std::span<const std::size_t> runs, const std::function<void(const session::Run&)>& visit) const;

    /// Of one kind, or of all, in the order logged. Only if they are kept do the events outlive their visits.
    void for_each_event(std::optional<session::NameId> kind,
                        const std::function<void(const session::Event&)>& visit) const;

    /// The runs of every number along a track.
    void for_each_series(const std::function<void(const session::SeriesRun&)>& visit) const;

private:
    [[nodiscard]] bool continues(const Source& earlier, const session::Reader& reader) const;
    void keep_all(session::Reader& reader, const Source* earlier, Caching caching, const Progress& progress);
    void keep_run(std::size_t index, session::Reader& reader, const Source* earlier, Caching caching);
    void keep_the_rest(const session::Reader& reader, const Source* earlier);

    std::filesystem::path file_;
    session::Catalog catalog_;
    bool kept_ = false;
    std::vector<std::shared_ptr<const session::Run>> runs_;
    std::vector<session::Event> events_;
    std::int64_t last_event_id_ = 0;
    std::vector<session::SeriesRun> series_;
    std::map<std::string, std::shared_ptr<const session::Level>> levels_;  ///< By hash.
};

/// Fetches runs from any sources, for one thread. It keeps a streamed file open until it is asked for another.
class RunCursor {
public:
    /// The run stays valid during the next call, and no longer.
    const session::Run& fetch(const Source& source, std::size_t index);

private:
    const Source* source_ = nullptr;
    std::optional<session::Reader> reader_;
    std::array<session::Run, 2> runs_;
    std::size_t newest_ = 0;
};

}  // namespace footfall::study
