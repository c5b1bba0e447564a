#include "analyzer/study/moments.hpp"

#include <algorithm>

#include "analyzer/study/events.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

using session::Event;
namespace kind = session::kind;

void narrow(std::optional<Spans>& times, const Spans& to) { times = times ? times->intersected(to) : to; }

void narrow(Member& member, const Spans& to) {
    narrow(member.track_times, to);
    narrow(member.event_times, to);
}

Spans after_spawns(const History& history, const Spans& seconds) {
    std::vector<Range> ranges;
    for (std::size_t life = 0; life < history.spawns.size(); ++life) {
        const double spawn = history.spawns[life];
        const double next =
            life + 1 < history.spawns.size() ? std::nextafter(history.spawns[life + 1], spawn) : endless;
        for (const Range& range : seconds.ranges())
            ranges.push_back({spawn + std::max(range.min, 0.0), std::min(spawn + range.max, next)});
    }
    return Spans(std::move(ranges));
}

/// Rules on weapons and fields pick the events that are led up to, and are then spent.
void narrow_to_leads(Selection& selection, const std::vector<History>& histories) {
    std::vector<std::vector<Range>> ranges(selection.members.size());
    for (const Lead& lead : selection.rules.leads) {
        require_kind(selection, lead.kind, key::before);
        for_each_logged_event(selection, lead.kind, [&](const Event& event, std::size_t member) {
            if (!has_fields(event, selection.members[member].catalog().names, selection.rules.fields)) return;
            const double life_began = lead.kind == kind::spawn ? -endless : histories[member].spawn_before(event.t);
            ranges[member].push_back({std::max(event.t - lead.seconds, life_began), event.t});
        });
    }
    for (std::size_t member = 0; member < ranges.size(); ++member)
        narrow(selection.members[member], Spans(std::move(ranges[member])));
    selection.rules.fields.clear();
}

void narrow_to_weapon(Selection& selection, const std::vector<History>& histories, const Choice& weapon) {
    if (std::ranges::all_of(histories, [](const History& history) { return history.holdings.empty(); })) return;
    selection.knows_weapons_held = true;
    for (std::size_t index = 0; index < histories.size(); ++index) {
        Member& member = selection.members[index];
        std::vector<Range> ranges;
        for (const Holding& holding : histories[index].holdings) {
            if (weapon.allows(member.catalog().names[holding.weapon])) ranges.push_back(holding.time);
        }
        narrow(member.track_times, Spans(std::move(ranges)));
    }
}

void note_event(History& history, const Event& event, const std::string& name) {
    if (name == kind::spawn) history.spawns.push_back(event.t);
    const bool takes_up = takes_up_weapon(name);
    if (!takes_up && name != kind::death) return;
    if (!history.holdings.empty())
        history.holdings.back().time.max = std::min(history.holdings.back().time.max, event.t);
    if (takes_up && event.weapon != 0) history.holdings.push_back({{event.t, endless}, event.weapon});
}

}  // namespace

bool takes_up_weapon(const std::string& kind) {
    return kind == session::kind::spawn || kind == session::kind::draw || kind == session::kind::swap;
}

double History::spawn_before(double t) const {
    // A game may log the next spawn at the very time of a death.
    const auto next = std::ranges::lower_bound(spawns, t);
    return next == spawns.begin() ? -endless : *(next - 1);
}

std::vector<History> histories_of(const Selection& selection) {
    std::vector<History> histories(selection.members.size());
    for_each_logged_event(selection, {}, [&](const Event& event, std::size_t member) {
        if (!std::isnan(event.t))
            note_event(histories[member], event, selection.members[member].catalog().names[event.kind]);
    });
    for (std::size_t index = 0; index < histories.size(); ++index) {
        const Member& member = selection.members[index];
        std::vector<double>& spawns = histories[index].spawns;
        std::ranges::sort(spawns);
        if (spawns.empty() && !member.seat->runs.empty())
            spawns.push_back(static_cast<double>(member.catalog().runs[member.seat->runs.front()].t_ms.min) / 1000);
    }
    return histories;
}

void find_moments(Selection& selection) {
    const Rules& rules = selection.rules;
    const auto is_weapon = [](const Choice& choice) { return choice.key() == key::weapon; };
    if (const auto& time_s = rules.time_s) {
        for (Member& member : selection.members) narrow(member, time_s->shifted(member.entry->start_s));
    }
    if (!rules.after_spawn_s && rules.leads.empty() && std::ranges::none_of(rules.fields, is_weapon)) return;

    const std::vector<History> histories = histories_of(selection);
    if (const auto& seconds = rules.after_spawn_s) {
        for (std::size_t member = 0; member < histories.size(); ++member)
            narrow(selection.members[member], after_spawns(histories[member], *seconds));
    }
    if (!rules.leads.empty()) narrow_to_leads(selection, histories);
    for (const Choice& choice : rules.fields) {
        if (is_weapon(choice)) narrow_to_weapon(selection, histories, choice);
    }
}

}  // namespace footfall::study
