#include "analyzer/study/summary.hpp"

#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

using session::Actor;

/// Counts testers: an actor with none is a tester of its own.
class Testers {
public:
    void add(const Actor& actor) {
        if (actor.tester.empty()) {
            ++nameless_;
        } else {
            named_.insert(actor.tester);
        }
    }
    [[nodiscard]] std::int64_t count() const { return nameless_ + std::ssize(named_); }

private:
    std::set<std::string_view> named_;
    std::int64_t nameless_ = 0;
};

struct Crowd {
    explicit Crowd(std::span<const Actor* const> actors) {
        for (const Actor* actor : actors) {
            Testers& others = actor->role == session::role::enemy ? enemies : people;
            (actor->role == session::role::bot ? bots : others).add(*actor);
        }
    }

    [[nodiscard]] std::string describe(const std::string& people_text) const {
        std::vector<std::string> parts;
        if (people.count() > 0) parts.push_back(people_text);
        if (bots.count() > 0) parts.push_back(counted(bots.count(), "bot"));
        if (enemies.count() > 0) parts.push_back(counted(enemies.count(), "enemy", "enemies"));
        return parts.empty() ? "nobody" : listed(parts);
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
        for (const Actor* actor : entry.actors) {
            if (actor->role != session::role::enemy) testers.add(*actor);
        }
    }
    totals.testers = testers.count();
    for (const auto& [source, entries] : by_source) count_source(*source, entries, totals);
    return totals;
}

std::string who_played(std::span<const Actor* const> actors) {
    std::set<std::string> names;
    for (const Actor* actor : actors) {
        if (actor->role == session::role::bot || actor->role == session::role::enemy) continue;
        names.insert(or_unnamed(actor->tester.empty() ? actor->name : actor->tester));
    }
    return Crowd(actors).describe(listed({names.begin(), names.end()}, 4));
}

std::string how_many_played(std::span<const Actor* const> actors) {
    const Crowd crowd(actors);
    return crowd.describe(counted(crowd.people.count(), "tester"));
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

Counts count_events(const Selection& selection) {
    Counts counts;
    selection.for_each_event(
        {}, [&](const session::Event& event, const session::Catalog& catalog) { ++counts[catalog.names[event.kind]]; });
    return counts;
}

std::map<std::string, Counts> count_weapon_use(const Selection& selection) {
    std::map<std::string, Counts> counts;
    selection.for_each_event({}, [&](const session::Event& event, const session::Catalog& catalog) {
        if (event.weapon != 0) ++counts[catalog.names[event.kind]][catalog.names[event.weapon]];
    });
    return counts;
}

}  // namespace footfall::study
