#include "analyzer/study/events.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "analyzer/study/tracks.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

using session::Dictionary;
using session::Event;

/// Samples' times are kept to a millisecond, and events' exactly.
constexpr double clock_slack_s = 0.00051;

const session::Field* find_field(const Event& event, const Dictionary& names, const std::string& name) {
    if (event.fields.empty()) return nullptr;
    const auto field = std::ranges::find(event.fields, names.find(name), &session::Field::name);
    return field == event.fields.end() ? nullptr : &*field;
}

bool carries(const Event& event, const Dictionary& names, const std::string& key) {
    return key == key::weapon ? event.weapon != 0 : find_field(event, names, key) != nullptr;
}

bool passes(const Event& event, const Dictionary& names, const Choice& choice) {
    if (choice.key() == key::weapon) return choice.allows(names[event.weapon]);
    const session::Field* field = find_field(event, names, choice.key());
    if (field == nullptr) return choice.negated();
    return std::visit([&](const auto& value) { return choice.allows(value); }, field->value);
}

/// For each member, when it was in a state that the rules allow. A state lasts until the next sample.
std::vector<Spans> times_in_states(const Selection& selection) {
    std::vector<Spans> times;
    times.reserve(selection.members.size());
    RunCursor cursor;
    std::array<session::StateId, session::run_capacity> states{};
    for (const Member& member : selection.members) {
        check(selection.stop);
        const std::vector<std::uint8_t> allowed = allowed_states(selection.rules, member.catalog().states);
        std::vector<Range> ranges;
        bool within = false;
        for (const std::size_t index : member.seat->runs) {
            const session::Run& run = cursor.fetch(member.source(), index);
            run.unpack_states(states);
            for (std::size_t k = 0; k < run.extent.count; ++k) {
                if ((states[k] < allowed.size() && allowed[states[k]] != 0) == within) continue;
                const double t = run.time_of(k) - clock_slack_s;
                if (within) ranges.back().max = t;
                if (!within) ranges.push_back({t, endless});
                within = !within;
            }
        }
        times.emplace_back(std::move(ranges));
    }
    return times;
}

/// Applies a selection's rules to events.
class EventSieve {
public:
    EventSieve(const Selection& selection, const EventQuery& query) : selection_(&selection), lenient_(query.lenient) {
        const Rules& rules = selection.rules;
        if (!rules.states.empty()) state_times_ = times_in_states(selection);
        if (!lenient_ || rules.fields.empty()) return;
        carriers_.resize(rules.fields.size());
        for_each_logged_event(selection, query.kind, [&](const Event& event, std::size_t member) {
            const Dictionary& names = selection.members[member].catalog().names;
            for (std::size_t rule = 0; rule < carriers_.size(); ++rule) {
                if (carries(event, names, rules.fields[rule].key())) carriers_[rule].insert(names[event.kind]);
            }
        });
    }

    [[nodiscard]] bool allows(const Event& event, std::size_t index) const {
        const Member& member = selection_->members[index];
        const Rules& rules = selection_->rules;
        const Dictionary& names = member.catalog().names;
        if (member.event_times && !member.event_times->contains(event.t)) return false;
        for (std::size_t rule = 0; rule < rules.fields.size(); ++rule) {
            if (lenient_ && !carriers_[rule].contains(names[event.kind])) continue;
            if (!passes(event, names, rules.fields[rule])) return false;
        }
        if (rules.states.empty()) return true;
        return carries(event, names, key::state) ? has_fields(event, names, rules.states)
                                                 : state_times_[index].contains(event.t);
    }

private:
    const Selection* selection_;
    bool lenient_;
    std::vector<Spans> state_times_;
    std::vector<Values> carriers_;  ///< For each rule on a field, the kinds that have it.
};

Values values_of(const Selection& selection, const std::string& key) {
    Values values;
    for_each_distinct_event(selection, [&](const Event& event, std::size_t member) {
        const Happening happening{&event, &selection.members[member]};
        values.insert(key == key::weapon ? happening.weapon() : happening.field(key));
    });
    for (const Selection::Part& part : selection.parts) {
        const Dictionary& states = part.source->catalog().states;
        for (session::StateId state = 1; key == key::state && state <= states.size(); ++state)
            values.insert(states[state]);
    }
    values.erase("");
    return values;
}

}  // namespace

std::optional<Spot> Happening::place(End end) const {
    const Spot at = to_ground(member->entry->session->frame, end == End::actor ? event->place : event->other_place);
    return std::isnan(at.x) || std::isnan(at.y) ? std::nullopt : std::optional(at);
}

std::string field_text(const session::Field& field) {
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, field.value);
}

std::string Happening::field(const std::string& name) const {
    const session::Field* found = find_field(*event, names(), name);
    return found == nullptr ? std::string() : field_text(*found);
}

std::optional<double> Happening::number(const std::string& name) const {
    if (const session::Field* found = find_field(*event, names(), name)) {
        const double* value = std::get_if<double>(&found->value);
        if (value == nullptr) return parse_number(std::get<std::string>(found->value));
        return std::isfinite(*value) ? std::optional(*value) : std::nullopt;
    }
    if (name == "value" && std::isfinite(event->value)) return event->value;
    const auto from = place(End::actor);
    const auto to = place(End::other);
    return name == "distance" && from && to ? std::optional(distance(*from, *to)) : std::nullopt;
}

bool has_fields(const Event& event, const Dictionary& names, std::span<const Choice> fields) {
    return std::ranges::all_of(fields, [&](const Choice& choice) { return passes(event, names, choice); });
}

void for_each_logged_event(const Selection& selection, const std::optional<std::string>& kind,
                           const std::function<void(const Event&, std::size_t)>& visit) {
    for (const Selection::Part& part : selection.parts) {
        check(selection.stop);
        const auto id = kind ? std::optional(part.source->catalog().names.find(*kind)) : std::nullopt;
        if (id == 0U) continue;
        part.source->for_each_event(id, [&](const Event& event) {
            if (const auto member = part.members.find(event.actor); member != part.members.end())
                visit(event, member->second);
        });
    }
}

void for_each_distinct_event(const Selection& selection, const std::function<void(const Event&, std::size_t)>& visit) {
    const Source* source = nullptr;
    std::unordered_set<std::uint64_t> seen;
    for_each_logged_event(selection, {}, [&](const Event& event, std::size_t member) {
        if (const Source* own = &selection.members[member].source(); std::exchange(source, own) != own) seen.clear();
        const std::uint64_t form = std::uint64_t{event.kind} << 34U | std::uint64_t{event.weapon} << 2U |
                                   (std::isnan(event.other_place[0]) ? 2U : 0U) | (std::isnan(event.value) ? 1U : 0U);
        if (!event.fields.empty() || seen.insert(form).second) visit(event, member);
    });
}

void for_each_event(const Selection& selection, const EventQuery& query,
                    const std::function<void(const Happening&)>& visit) {
    const EventSieve sieve(selection, query);
    for_each_logged_event(selection, query.kind, [&](const Event& event, std::size_t member) {
        Happening happening{&event, &selection.members[member]};
        const auto spot = happening.place(query.end);
        if (!spot || !sieve.allows(event, member) || !selection.rules.allows(*spot)) return;
        happening.spot = *spot;
        visit(happening);
    });
}

EventQuery killers_of(const Selection& selection) {
    const bool logs_kills = std::ranges::any_of(selection.parts, [](const Selection::Part& part) {
        return part.source->catalog().names.find(session::kind::kill) != 0;
    });
    return logs_kills ? EventQuery{session::kind::kill} : EventQuery{session::kind::death, End::other};
}

Values kinds_of(const Selection& selection) {
    Values kinds;
    for_each_distinct_event(selection, [&](const Event& event, std::size_t member) {
        kinds.insert(selection.members[member].catalog().names[event.kind]);
    });
    return kinds;
}

void require_kind(const Selection& selection, const std::string& kind, const std::string& key) {
    using namespace session::kind;
    const Values kinds = kinds_of(selection);
    const bool in_other_case = std::ranges::any_of(kinds, [&](const std::string& other) {
        return std::ranges::equal(other, kind, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
    });
    // For our own kinds, none is an answer: nobody died.
    const bool standard = kind == jump || kind == death || kind == kill || kind == shot;
    if (kinds.contains(kind) || (standard && !in_other_case)) return;
    throw nothing_matches({key, {kind}}, {kinds.begin(), kinds.end()});
}

void require_known_values(const Selection& selection) {
    for (const auto* choices : {&selection.rules.states, &selection.rules.fields}) {
        for (const Choice& choice : *choices) {
            const Values known = values_of(selection, choice.key());
            if (std::ranges::none_of(known, [&](const std::string& value) { return choice.allows(value); }))
                throw nothing_matches(choice, {known.begin(), known.end()});
        }
    }
}

}  // namespace footfall::study
