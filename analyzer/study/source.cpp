#include "analyzer/study/source.hpp"

namespace footfall::study {

Source::Source(std::filesystem::path file, Caching caching) : file_(std::move(file)) {
    session::Reader reader(file_);
    catalog_ = reader.catalog();
    // A file that is still being recorded won't be the same on a second reading.
    kept_ = caching == Caching::keep || !reader.closed();
    if (!kept_) return;
    runs_.resize(catalog_.runs.size());
    for (std::size_t i = 0; i < runs_.size(); ++i) reader.load_run(catalog_.runs[i], runs_[i]);
    reader.for_each_event(catalog_, {}, [&](const session::Event& event) { events_.push_back(event); });
    for (const auto& [id, hash] : catalog_.level_hashes)
        levels_[id] = std::make_shared<session::Level>(reader.level(id));
}

std::shared_ptr<const session::Level> Source::level(session::LevelId id) const {
    return kept_ ? levels_.at(id) : std::make_shared<session::Level>(session::Reader(file_).level(id));
}

void Source::for_each_run(std::span<const std::size_t> runs,
                          const std::function<void(const session::Run&)>& visit) const {
    if (kept_ || runs.empty()) {
        for (const std::size_t index : runs) visit(runs_[index]);
        return;
    }
    session::Reader reader(file_);
    session::Run run;
    for (const std::size_t index : runs) {
        reader.load_run(catalog_.runs[index], run);
        visit(run);
    }
}

void Source::for_each_event(std::optional<session::NameId> kind,
                            const std::function<void(const session::Event&)>& visit) const {
    if (!kept_) return session::Reader(file_).for_each_event(catalog_, kind, visit);
    for (const session::Event& event : events_) {
        if (!kind || event.kind == *kind) visit(event);
    }
}

}  // namespace footfall::study
