#pragma once

#include <unordered_map>

#include "analyzer/study/rules.hpp"
#include "analyzer/study/study.hpp"

namespace footfall::study {

/// One actor that a filter picks.
struct Member {
    const Entry* entry = nullptr;
    const Seat* seat = nullptr;
    std::size_t tester = 0;  ///< From 0, the same for all of one tester's actors in this selection.
    /// When its samples and its events count, on the game's clock. Empty for always.
    std::optional<Spans> track_times;
    std::optional<Spans> event_times;

    [[nodiscard]] const Source& source() const { return *entry->source; }
    [[nodiscard]] const session::Catalog& catalog() const { return entry->source->catalog(); }
};

/// The data of one level that a filter picks. It points into the study, which must outlive it.
/// `events.hpp` and `tracks.hpp` go through it.
struct Selection {
    /// What is picked from one file.
    struct Part {
        const Source* source = nullptr;
        std::unordered_map<session::ActorId, std::size_t> members;  ///< Indices into the selection's.
    };

    std::vector<const Entry*> entries;  ///< Never empty.
    std::vector<Member> members;
    std::vector<Part> parts;
    std::size_t testers = 0;
    std::vector<std::string> builds;  ///< Oldest first.
    /// Those left out because the filter named none.
    std::vector<std::string> other_builds;
    /// How many sessions and testers would be here, had the user not excluded them.
    std::size_t excluded_sessions = 0;
    std::size_t excluded_testers = 0;
    Rules rules;
    /// Whether a `weapon` rule has narrowed the tracks to the times when that weapon was held.
    bool knows_weapons_held = false;
    std::stop_token stop;

    [[nodiscard]] const session::Session& first_session() const { return *entries.front()->session; }
    [[nodiscard]] const session::Frame& frame() const { return first_session().frame; }

    /// The most recent session that has a stored level, or null.
    [[nodiscard]] const Entry* entry_with_level() const;
    [[nodiscard]] std::shared_ptr<const session::Level> level() const;
};

/// Unless the filter says otherwise, it picks the latest build and leaves out enemies. Throws `ViewError` if no
/// actor matches, or if those that do are on several levels. Work on the selection ends when `stop` is set.
Selection select(const Study& study, const Filter& filter, std::stop_token stop = {});

/// A seat's value for a key that picks actors: level, build, session, date, tester, role, team or a tag.
std::string value_of(const Entry& entry, const Seat* seat, const std::string& key);

}  // namespace footfall::study
