#pragma once

#include <memory>
#include <span>

#include "schema/session/reader.hpp"

namespace footfall::study {

enum class Caching : std::uint8_t {
    stream,  ///< Read runs and events from the file on every pass: for one picture from much data.
    keep,    ///< Hold the packed bytes in memory: for many pictures.
};

/// One session file. It keeps no connection open between calls, and any threads may use it at once.
/// Every call throws `FileError` if it meets damage.
class Source {
public:
    Source(std::filesystem::path file, Caching caching);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const session::Catalog& catalog() const { return catalog_; }

    [[nodiscard]] std::shared_ptr<const session::Level> level(session::LevelId id) const;

    /// `runs` are indices into `catalog().runs`.
    void for_each_run(std::span<const std::size_t> runs, const std::function<void(const session::Run&)>& visit) const;

    /// Of one kind, or of all.
    void for_each_event(std::optional<session::NameId> kind,
                        const std::function<void(const session::Event&)>& visit) const;

private:
    std::filesystem::path file_;
    session::Catalog catalog_;
    bool kept_ = false;
    std::vector<session::Run> runs_;
    std::vector<session::Event> events_;
    std::map<session::LevelId, std::shared_ptr<const session::Level>> levels_;
};

}  // namespace footfall::study
