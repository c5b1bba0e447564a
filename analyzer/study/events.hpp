#pragma once

#include "analyzer/study/selection.hpp"

/// Goes through a selection's events.
namespace footfall::study {

/// An event that passed the filter.
struct Happening {
    const session::Event* event = nullptr;
    const Member* member = nullptr;
    Spot spot;  ///< The end that was asked for.

    [[nodiscard]] const session::Dictionary& names() const { return member->catalog().names; }
    [[nodiscard]] const std::string& kind() const { return names()[event->kind]; }
    [[nodiscard]] const std::string& weapon() const { return names()[event->weapon]; }
    /// Since its session began. NaN if it has no time.
    [[nodiscard]] double time_s() const { return event->t - member->entry->start_s; }
    [[nodiscard]] std::optional<Spot> place(End end) const;
    /// As text, or empty.
    [[nodiscard]] std::string field(const std::string& name) const;
    /// A field that is a number, or `value`, or the `distance` in metres between the two places.
    [[nodiscard]] std::optional<double> number(const std::string& name) const;
};

struct EventQuery {
    std::optional<std::string> kind;  ///< Empty for all.
    End end = End::actor;             ///< Events that lack this end are left out.
    /// Whether a kind that never has a field passes a rule on it, as shots should when deaths are picked by cause.
    bool lenient = false;
};

void for_each_event(const Selection& selection, const EventQuery& query,
                    const std::function<void(const Happening&)>& visit);

/// The members' events, whatever the rules, each with its member's index.
void for_each_logged_event(const Selection& selection, const std::optional<std::string>& kind,
                           const std::function<void(const session::Event&, std::size_t)>& visit);

/// The same, for listing what there is: of events that differ only in their actors and numbers, it may visit just
/// one.
void for_each_distinct_event(const Selection& selection,
                             const std::function<void(const session::Event&, std::size_t)>& visit);

bool has_fields(const session::Event& event, const session::Dictionary& names, std::span<const Choice> fields);

std::string field_text(const session::Field& field);

/// Where killers stood: a game logs its kills, but many logs only give a death its other place.
EventQuery killers_of(const Selection& selection);

/// The kinds that the members logged.
Values kinds_of(const Selection& selection);

/// Throws `ViewError`, listing the kinds there are, unless it is one of them or is a standard kind. `key` is the
/// filter's key that named it.
void require_kind(const Selection& selection, const std::string& kind, const std::string& key);

/// Throws `ViewError` if a rule names only values that never occur, which is likelier a slip than a true zero.
void require_known_values(const Selection& selection);

}  // namespace footfall::study
