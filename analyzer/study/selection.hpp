#pragma once

#include "analyzer/study/study.hpp"
#include "analyzer/study/view.hpp"

namespace footfall::study {

/// The data of one level that a filter picks. It points into the study, which must outlive it.
struct Selection {
    /// What is picked from one file.
    struct Part {
        const Source* source = nullptr;
        std::set<session::ActorId> actors;
        std::vector<std::size_t> runs;
    };

    std::vector<const Entry*> entries;  ///< Never empty.
    std::vector<const session::Actor*> actors;
    std::vector<Part> parts;
    std::vector<std::string> builds;  ///< Oldest first.
    /// Those left out because the filter named none.
    std::vector<std::string> other_builds;
    /// The filter's keys that pick among samples or events: `state`, `weapon` and events' fields.
    Filter finer;

    [[nodiscard]] const session::Session& first_session() const { return *entries.front()->session; }

    /// Visits the picked events of one kind, or of all kinds.
    void for_each_event(const std::optional<std::string>& kind,
                        const std::function<void(const session::Event&, const session::Catalog&)>& visit) const;
};

/// Unless the filter says otherwise, it picks the latest build and leaves out enemies. Throws `ViewError` if
/// nothing matches, or if what matches spans several levels.
Selection select(const Study& study, const Filter& filter);

/// Every value that one of `Selection::finer`'s keys has among what is picked.
std::set<std::string> values_of(const Selection& selection, const std::string& key);

ViewError nothing_matches(const std::string& key, const std::set<std::string>& wanted,
                          const std::vector<std::string>& choices);

}  // namespace footfall::study
