#include "analyzer/study/summary.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"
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

Counts count_events(const Source& source, std::span<const Entry* const> entries) {
    std::unordered_set<session::ActorId> actors;
    for (const Entry* entry : entries) {
        for (const Actor* actor : entry->actors) actors.insert(actor->id);
    }
    const session::Dictionary& names = source.catalog().names;
    std::vector<std::int64_t> by_kind(names.size() + 1);
    source.for_each_event(
        {}, [&](const session::Event& event) { by_kind[event.kind] += actors.contains(event.actor) ? 1 : 0; });
    Counts counts;
    for (session::NameId kind = 1; kind < by_kind.size(); ++kind) {
        if (by_kind[kind] > 0) counts[names[kind]] = by_kind[kind];
    }
    return counts;
}

/// Reads every event, level and run, so that damage anywhere is reported.
Counts read_through(const Study& study) {
    std::map<const Source*, std::vector<const Entry*>> by_source;
    std::size_t runs = 0;
    for (const Entry& entry : study.entries()) {
        by_source[entry.source.get()].push_back(&entry);
        runs += entry.runs.size();
    }
    const std::vector<std::pair<const Source*, std::vector<const Entry*>>> files(by_source.begin(), by_source.end());
    std::vector<Counts> counts(files.size());
    std::vector<RunCursor> cursors(workers_for(runs, 400));
    // The files' events come first, as those are the longest jobs.
    share_out(files.size() + study.entries().size(), cursors.size(), [&](std::size_t job, std::size_t worker) {
        if (job < files.size()) {
            const auto& [source, entries] = files[job];
            for (const auto& [id, hash] : source->catalog().level_hashes) static_cast<void>(source->level(id));
            counts[job] = count_events(*source, entries);
            return;
        }
        const Entry& entry = study.entries()[job - files.size()];
        for (const std::size_t run : entry.runs) cursors[worker].fetch(*entry.source, run);
    });
    Counts all;
    for (const Counts& of_file : counts) {
        for (const auto& [kind, count] : of_file) all[kind] += count;
    }
    return all;
}

}  // namespace

Totals count_all(const Study& study) {
    Totals totals;
    Testers testers;
    for (const Entry& entry : study.entries()) {
        totals.positions += entry.positions;
        totals.actors += std::ssize(entry.actors);
        totals.dropped += entry.session->dropped;
        totals.skipped += entry.session->skipped;
        totals.unfinished += entry.session->finished ? 0 : 1;
        for (const Seat& seat : entry.seats) {
            if (seat.actor->role != session::role::enemy) testers.add(seat);
        }
    }
    totals.testers = testers.count();
    totals.events = read_through(study);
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
