#include "analyzer/study/summary.hpp"

#include <fmt/format.h>

#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

using session::Actor;

/// Counts testers.
class Testers {
public:
    void add(const Seat& seat) {
        if (seat.is_known()) {
            named_.insert(seat.name());
        } else {
            ++nameless_;
        }
    }
    [[nodiscard]] std::int64_t count() const { return nameless_ + std::ssize(named_); }

private:
    std::set<std::string_view> named_;
    std::int64_t nameless_ = 0;
};

struct Crowd {
    void add(const Seat& seat) {
        Testers& others = seat.actor->role == session::role::enemy ? enemies : people;
        (seat.actor->role == session::role::bot ? bots : others).add(seat);
    }

    [[nodiscard]] std::vector<std::string> describe(const std::string& people_text) const {
        std::vector<std::string> parts;
        if (people.count() > 0) parts.push_back(people_text);
        if (bots.count() > 0) parts.push_back(counted(bots.count(), "bot"));
        if (enemies.count() > 0) parts.push_back(counted(enemies.count(), "enemy", "enemies"));
        if (parts.empty()) parts.emplace_back("nobody");
        return parts;
    }

    Testers people;
    Testers bots;
    Testers enemies;
};

void count_source(const Source& source, const std::vector<const Entry*>& entries, Totals& totals) {
    std::set<session::ActorId> actors;
    std::vector<std::size_t> runs;
    for (const Entry* entry : entries) {
        for (const Actor* actor : entry->actors) actors.insert(actor->id);
        runs.insert(runs.end(), entry->runs.begin(), entry->runs.end());
    }
    source.for_each_run(runs, [&](const session::Run& run) { totals.positions += run.extent.count; });
    for (const auto& [id, hash] : source.catalog().level_hashes) static_cast<void>(source.level(id));
    const session::Dictionary& names = source.catalog().names;
    std::vector<std::int64_t> counts(names.size() + 1);
    source.for_each_event(
        {}, [&](const session::Event& event) { counts[event.kind] += actors.contains(event.actor) ? 1 : 0; });
    for (session::NameId kind = 1; kind < counts.size(); ++kind) {
        if (counts[kind] > 0) totals.events[names[kind]] += counts[kind];
    }
}

}  // namespace

Totals count_all(const Study& study) {
    Totals totals;
    Testers testers;
    std::map<const Source*, std::vector<const Entry*>> by_source;
    for (const Entry& entry : study.entries()) {
        by_source[entry.source.get()].push_back(&entry);
        totals.actors += std::ssize(entry.actors);
        totals.dropped += entry.session->dropped;
        totals.skipped += entry.session->skipped;
        totals.unfinished += entry.session->finished ? 0 : 1;
        for (const Seat& seat : entry.seats) {
            if (seat.actor->role != session::role::enemy) testers.add(seat);
        }
    }
    totals.testers = testers.count();
    for (const auto& [source, entries] : by_source) count_source(*source, entries, totals);
    return totals;
}

std::string who_played(const Entry& entry) {
    Crowd crowd;
    Values names;
    for (const Seat& seat : entry.seats) {
        crowd.add(seat);
        if (seat.actor->role != session::role::bot && seat.actor->role != session::role::enemy)
            names.insert(or_unnamed(seat.name()));
    }
    return listed(crowd.describe(listed({names.begin(), names.end()}, 4)));
}

std::string how_many_played(const Selection& selection) {
    Crowd crowd;
    for (const Member& member : selection.members) crowd.add(*member.seat);
    const std::vector<std::string> parts = crowd.describe(counted(crowd.people.count(), "tester"));
    return parts.size() == 1 ? parts.front() : fmt::format("{}, pooled", fmt::join(parts, " and "));
}

double seconds_played(const Selection& selection) {
    std::int64_t ms = 0;
    for (const Member& member : selection.members) {
        for (const std::size_t run : member.seat->runs) ms += member.catalog().runs[run].weight_ms;
    }
    return static_cast<double>(ms) / 1000;
}

std::vector<std::string> data_warnings(std::span<const Entry* const> entries) {
    std::int64_t unfinished = 0;
    std::int64_t dropped = 0;
    std::int64_t skipped = 0;
    for (const Entry* entry : entries) {
        unfinished += entry->session->finished ? 0 : 1;
        dropped += entry->session->dropped;
        skipped += entry->session->skipped;
    }
    std::vector<std::string> warnings;
    if (unfinished > 0)
        warnings.push_back(entries.size() == 1 ? "unfinished" : counted(unfinished, "unfinished session"));
    if (dropped > 0) warnings.push_back(counted(dropped, "record") + " dropped");
    if (skipped > 0) warnings.push_back(counted(skipped, "bad record") + " skipped");
    return warnings;
}

std::vector<std::string> notes_on(const Entry& entry) {
    std::vector<std::string> notes = data_warnings(std::array{&entry});
    if (entry.remarks.excluded) notes.emplace_back("excluded");
    return notes;
}

}  // namespace footfall::study
