#include "analyzer/study/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

using session::Actor;
using Values = std::set<std::string>;

constexpr std::size_t short_uuid = 8;

struct Seat {
    const Entry* entry;
    const Actor* actor;  ///< Null for a session with no actors.
};

bool is_tag(const Study& study, const std::string& key) {
    return std::ranges::any_of(study.entries(), [&](const Entry& entry) { return entry.session->tags.contains(key); });
}

bool describes_seats(const Study& study, const std::string& key) {
    return key == "level" || key == "build" || key == "session" || key == "tester" || key == "role" || key == "team" ||
           is_tag(study, key);
}

std::string value_of(const Seat& seat, const std::string& key) {
    const session::Session& session = *seat.entry->session;
    if (key == "level") return or_unnamed(session.level);
    if (key == "build") return or_unnamed(session.build);
    if (key == "session") return seat.entry->name().empty() ? std::to_string(seat.entry->number) : seat.entry->name();
    if (key == "tester" || key == "role" || key == "team") {
        if (seat.actor == nullptr) return {};
        if (key == "tester") return seat.actor->tester.empty() ? seat.actor->name : seat.actor->tester;
        return key == "role" ? seat.actor->role : seat.actor->team;
    }
    const auto tag = session.tags.find(key);
    return tag == session.tags.end() ? std::string() : tag->second;
}

/// A session answers to its name, its UUID, the start of that, and its file. It answers to its number too,
/// unless that is another session's name.
bool is_named(const Entry& entry, const Values& values, const Values& names) {
    const std::filesystem::path& file = entry.source->file();
    const std::string number = std::to_string(entry.number);
    const auto among = [&](const std::string& alias) { return !alias.empty() && values.contains(alias); };
    return among(entry.name()) || among(entry.session->uuid) || among(entry.session->uuid.substr(0, short_uuid)) ||
           among(session::to_utf8(file)) || among(session::to_utf8(file.filename())) ||
           (among(number) && !names.contains(number));
}

std::vector<std::string> distinct_values(const std::vector<Seat>& seats, const std::string& key) {
    Values seen{""};
    std::vector<std::string> values;
    for (const Seat& seat : seats) {
        if (std::string value = value_of(seat, key); seen.insert(value).second) values.push_back(std::move(value));
    }
    return values;
}

void narrow(std::vector<Seat>& seats, const std::string& key, const Values& values) {
    Values names;
    for (const Seat& seat : seats) names.insert(seat.entry->name());
    const auto matches = [&](const Seat& seat) {
        return key == "session" ? is_named(*seat.entry, values, names) : values.contains(value_of(seat, key));
    };
    if (std::ranges::none_of(seats, matches)) throw nothing_matches(key, values, distinct_values(seats, key));
    std::erase_if(seats, std::not_fn(matches));
}

std::vector<const Entry*> entries_of(const std::vector<Seat>& seats) {
    std::vector<const Entry*> entries;
    for (const Seat& seat : seats) {
        if (entries.empty() || entries.back() != seat.entry) entries.push_back(seat.entry);
    }
    return entries;
}

void gather_parts(Selection& selection, const std::vector<Seat>& seats) {
    std::map<const Source*, std::size_t> places;
    const auto part_of = [&](const Entry& entry) -> Selection::Part& {
        const auto [place, added] = places.emplace(entry.source.get(), selection.parts.size());
        return added ? selection.parts.emplace_back(Selection::Part{.source = entry.source.get()})
                     : selection.parts[place->second];
    };
    for (const Seat& seat : seats) {
        if (seat.actor == nullptr) continue;
        selection.actors.push_back(seat.actor);
        part_of(*seat.entry).actors.insert(seat.actor->id);
    }
    for (const Entry* entry : selection.entries) {
        Selection::Part& part = part_of(*entry);
        std::ranges::copy_if(entry->runs, std::back_inserter(part.runs), [&](std::size_t run) {
            return part.actors.contains(part.source->catalog().runs[run].actor);
        });
    }
}

/// The event's weapon or field, as a filter writes it.
std::optional<std::string> value_of(const session::Event& event, const session::Dictionary& names,
                                    const std::string& key) {
    if (key == "weapon") return event.weapon == 0 ? std::nullopt : std::optional(names[event.weapon]);
    const auto field = std::ranges::find(event.fields, names.find(key), &session::Field::name);
    if (field == event.fields.end()) return {};
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, field->value);
}

bool passes(const session::Event& event, const session::Dictionary& names, const Filter& filter) {
    return std::ranges::all_of(filter, [&](const auto& rule) {
        const auto value = value_of(event, names, rule.first);
        return value && rule.second.contains(*value);
    });
}

void require_known_field(const Selection& selection, const std::string& key) {
    const auto knows = [&](const Selection::Part& part) { return part.source->catalog().names.find(key) != 0; };
    if (key == "weapon" || key == "state" || std::ranges::any_of(selection.parts, knows)) return;
    throw ViewError(
        fmt::format("'{}' is not a tag or an event field here, nor one of level, build, session, tester, "
                    "role, team, weapon and state",
                    key));
}

}  // namespace

void Selection::for_each_event(const std::optional<std::string>& kind,
                               const std::function<void(const session::Event&, const session::Catalog&)>& visit) const {
    for (const Part& part : parts) {
        const session::Catalog& catalog = part.source->catalog();
        const auto id = kind ? std::optional(catalog.names.find(*kind)) : std::nullopt;
        if (id == 0U) continue;
        part.source->for_each_event(id, [&](const session::Event& event) {
            if (part.actors.contains(event.actor) && passes(event, catalog.names, finer)) visit(event, catalog);
        });
    }
}

ViewError nothing_matches(const std::string& key, const Values& wanted, const std::vector<std::string>& choices) {
    return ViewError{fmt::format("nothing matches {}={}; {}", key, fmt::join(wanted, " or "),
                                 choices.empty() ? "these sessions have no " + key : "there is " + listed(choices))};
}

Values values_of(const Selection& selection, const std::string& key) {
    Values values;
    selection.for_each_event({}, [&](const session::Event& event, const session::Catalog& catalog) {
        if (auto value = value_of(event, catalog.names, key)) values.insert(std::move(*value));
    });
    for (const Selection::Part& part : selection.parts) {
        const session::Dictionary& states = part.source->catalog().states;
        for (session::StateId state = 1; key == "state" && state <= states.size(); ++state)
            values.insert(states[state]);
    }
    return values;
}

Selection select(const Study& study, const Filter& filter) {
    std::vector<Seat> seats;
    for (const Entry& entry : study.entries()) {
        const std::size_t before = seats.size();
        for (const Actor* actor : entry.actors) {
            if (actor->role != session::role::enemy || filter.contains("role")) seats.push_back({&entry, actor});
        }
        if (seats.size() == before) seats.push_back({&entry, nullptr});
    }
    if (seats.empty()) throw ViewError("there are no sessions to draw");

    Selection selection;
    for (const auto& [key, values] : filter) {
        if (describes_seats(study, key)) {
            narrow(seats, key, values);
        } else {
            selection.finer[key] = values;
        }
    }
    if (const auto levels = distinct_values(seats, "level"); levels.size() > 1) {
        throw ViewError("a picture shows one level, and these sessions are on " + listed(levels) +
                        "; choose one, as in level=" + levels.front());
    }
    selection.builds = builds_in_order(entries_of(seats));
    if (selection.builds.size() > 1 && !filter.contains("build") && !filter.contains("session")) {
        selection.other_builds = std::exchange(selection.builds, {selection.builds.back()});
        selection.other_builds.pop_back();
        narrow(seats, "build", {or_unnamed(selection.builds.back())});
    }
    selection.entries = entries_of(seats);
    gather_parts(selection, seats);
    for (const auto& [key, values] : selection.finer) require_known_field(selection, key);
    return selection;
}

}  // namespace footfall::study
