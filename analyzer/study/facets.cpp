#include "analyzer/study/facets.hpp"

#include "analyzer/study/events.hpp"
#include "analyzer/study/moments.hpp"
#include "analyzer/study/numbers.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

constexpr std::size_t most_values = 1000;

void note(Filter& found, const std::string& key, const std::string& value) {
    if (!value.empty() && found[key].size() < most_values) found[key].insert(value);
}

void note_seats(const Selection& all, Filter& found) {
    for (const Member& member : all.members) {
        const auto note_key = [&](const std::string& key) {
            note(found, key, value_of(*member.entry, member.seat, key));
        };
        for (const char* key : {key::role, key::team, key::date}) note_key(key);
        if (member.seat->actor->role != session::role::enemy) note_key(key::tester);
        for (const Tags* tags :
             {&member.entry->session->tags, &member.entry->remarks.tags, &member.seat->remarks.tags}) {
            for (const auto& [key, value] : *tags) note_key(key);
        }
    }
    found.erase(session_name_tag);
}

void note_events(const Selection& all, Facets& facets, Filter& found) {
    for_each_distinct_event(all, [&](const session::Event& event, std::size_t member) {
        const session::Dictionary& names = all.members[member].catalog().names;
        facets.kinds.insert(names[event.kind]);
        if (!std::isnan(event.other_place[0])) facets.kinds_with_other_end.insert(names[event.kind]);
        note(found, key::weapon, names[event.weapon]);
        if (event.weapon != 0) facets.event_fields[key::weapon].insert(names[event.kind]);
        for (const session::Field& field : event.fields) {
            if (names[field.name] != key::state) facets.event_fields[names[field.name]].insert(names[event.kind]);
            if (found[names[field.name]].size() < most_values) note(found, names[field.name], field_text(field));
        }
    });
}

}  // namespace

Facets facets_of(const Study& study, const std::string& level) {
    Filter everything{{key::level, {level}}, {std::string(key::role) + '!', {""}}};
    for (const Entry& entry : study.entries()) everything[key::build].insert(or_unnamed(entry.session->build));
    const Selection all = select(study, everything);

    Facets facets{.builds = all.builds, .numbers = numbers_of(all)};
    for (const Entry* entry : all.entries) facets.longest_s = std::max(facets.longest_s, entry->length_s);
    Filter found;
    note_seats(all, found);
    note_events(all, facets, found);
    // Where a game says what is in hand, a weapon picks positions too.
    if (std::ranges::any_of(facets.event_fields[key::weapon], takes_up_weapon) ||
        facets.event_fields[key::weapon].empty())
        facets.event_fields.erase(key::weapon);
    for (const Selection::Part& part : all.parts) {
        const session::Dictionary& states = part.source->catalog().states;
        for (session::StateId state = 1; state <= states.size(); ++state) note(found, key::state, states[state]);
    }
    if (const auto stored = all.level()) {
        for (const session::Zone& zone : stored->zones) note(found, key::zone, zone.name);
    }
    std::erase_if(found, [](const auto& key) { return key.second.empty(); });
    // The keys that designers reach for first.
    for (const char* key :
         {key::tester, key::role, key::team, key::weapon, "cause", key::state, key::zone, key::date}) {
        if (auto node = found.extract(key)) facets.keys.emplace_back(key, std::move(node.mapped()));
    }
    facets.keys.insert(facets.keys.end(), found.begin(), found.end());
    return facets;
}

}  // namespace footfall::study
