#include "analyzer/study/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analyzer/study/moments.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

constexpr std::size_t short_uuid = 8;
constexpr std::size_t date_length = 10;

/// While a filter is applied, a session with no actors has one member with no seat.
using Members = std::vector<Member>;

bool describes_seats(const Study& study, const std::string& key) {
    static const Values own{key::level, key::build, key::session, key::date, key::tester, key::role, key::team};
    return own.contains(key) || std::ranges::any_of(study.entries(), [&](const Entry& entry) {
               return entry.tag(key) != nullptr || std::ranges::any_of(entry.seats, [&](const Seat& seat) {
                          return seat.remarks.tags.contains(key);
                      });
           });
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

/// ISO dates sort as text, so "2027-01..2027-02-14" needs no calendar.
bool is_within(const std::string& date, const std::string& range) {
    const std::size_t dots = range.find("..");
    if (dots == std::string::npos || date.empty()) return !range.empty() && date.starts_with(range);
    const std::string last = range.substr(dots + 2);
    return date >= range.substr(0, dots) && date.substr(0, last.size()) <= last;
}

std::vector<std::string> distinct_values(const Members& members, const std::string& key) {
    Values seen{""};
    std::vector<std::string> values;
    for (const Member& member : members) {
        std::string value = value_of(*member.entry, member.seat, key);
        if (seen.insert(value).second) values.push_back(std::move(value));
    }
    return values;
}

void narrow(Members& members, const Choice& choice) {
    Values names;
    for (const Member& member : members) names.insert(member.entry->name());
    const auto named = [&](const Member& member) {
        if (choice.key() == key::session) return is_named(*member.entry, choice.values(), names);
        const std::string value = value_of(*member.entry, member.seat, choice.key());
        if (choice.key() == key::date)
            return std::ranges::any_of(choice.values(), [&](const auto& range) { return is_within(value, range); });
        // A view that was saved before a tester was renamed still finds them.
        return choice.names(value) ||
               (choice.key() == key::tester && member.seat != nullptr && choice.names(member.seat->logged_name()));
    };
    const auto fails = [&](const Member& member) { return named(member) == choice.negated(); };
    if (std::ranges::all_of(members, fails)) throw nothing_matches(choice, distinct_values(members, choice.key()));
    std::erase_if(members, fails);
}

std::vector<const Entry*> entries_of(const Members& members) {
    std::vector<const Entry*> entries;
    for (const Member& member : members) {
        if (entries.empty() || entries.back() != member.entry) entries.push_back(member.entry);
    }
    return entries;
}

Members candidates(const Study& study, const Filter& filter) {
    const bool with_enemies = filter.contains(key::role) || filter.contains(std::string(key::role) + '!');
    Members members;
    for (const Entry& entry : study.entries()) {
        const std::size_t before = members.size();
        for (const Seat& seat : entry.seats) {
            if (with_enemies || seat.actor->role != session::role::enemy) members.push_back({&entry, &seat});
        }
        if (members.size() == before) members.push_back({&entry, nullptr});
    }
    if (members.empty()) throw ViewError("there are no sessions to draw");
    return members;
}

/// Returns those that it took out.
Members take_out_excluded(Members& members) {
    const auto rest = std::ranges::stable_partition(members, [](const Member& member) {
        return !member.entry->remarks.excluded && (member.seat == nullptr || !member.seat->remarks.excluded);
    });
    Members excluded(rest.begin(), rest.end());
    members.erase(rest.begin(), rest.end());
    if (members.empty()) throw ViewError(fmt::format("all that matches is excluded, in {}", study_file_name));
    return excluded;
}

void count_excluded(Selection& selection, const Members& excluded) {
    std::set<const Entry*> sessions;
    Values testers;
    for (const Member& member : excluded) {
        const session::Session& session = *member.entry->session;
        if (session.level != selection.first_session().level ||
            std::ranges::find(selection.builds, session.build) == selection.builds.end())
            continue;
        if (member.entry->remarks.excluded) {
            sessions.insert(member.entry);
        } else {
            testers.insert(member.seat->name());
        }
    }
    selection.excluded_sessions = sessions.size();
    selection.excluded_testers = testers.size();
}

void keep_one_level_and_build(Selection& selection, Members& members, const Filter& filter) {
    if (const auto levels = distinct_values(members, key::level); levels.size() > 1) {
        throw ViewError("a picture shows one level, and these sessions are on " + listed(levels) +
                        "; choose one, as in level=" + levels.front());
    }
    selection.builds = builds_in_order(entries_of(members));
    if (selection.builds.size() == 1 || filter.contains(key::build) || filter.contains(key::session)) return;
    selection.other_builds = std::exchange(selection.builds, {selection.builds.back()});
    selection.other_builds.pop_back();
    std::erase_if(members, [&](const Member& member) { return member.entry->session->build != selection.builds[0]; });
}

void seat_members(Selection& selection, const Members& members) {
    std::map<const Source*, std::size_t> parts;
    std::map<std::string_view, std::size_t> testers;
    for (Member member : members) {
        const auto [part, added] = parts.emplace(&member.source(), selection.parts.size());
        if (added) selection.parts.push_back({.source = &member.source()});
        if (member.seat == nullptr) continue;
        member.tester = member.seat->is_known() ? testers.emplace(member.seat->name(), selection.testers).first->second
                                                : selection.testers;
        selection.testers = std::max(selection.testers, member.tester + 1);
        selection.parts[part->second].members[member.seat->actor->id] = selection.members.size();
        selection.members.push_back(std::move(member));
    }
}

void require_one_frame(const Selection& selection) {
    const session::Frame& first = selection.frame();
    for (const Entry* entry : selection.entries) {
        if (const session::Frame& other = entry->session->frame; other != first) {
            throw ViewError(fmt::format("these sessions have different frames: {} at {:g} m a unit, and {} at {:g}",
                                        first.name, first.metres_per_unit, other.name, other.metres_per_unit));
        }
    }
}

void require_known_field(const Selection& selection, const std::string& key) {
    const auto knows = [&](const Selection::Part& part) { return part.source->catalog().names.find(key) != 0; };
    if (key == key::weapon || key == "cause" || std::ranges::any_of(selection.parts, knows)) return;
    std::vector<std::string> known{
        key::level, key::build, key::session,     key::date,   key::tester, key::role,   key::team, key::weapon,
        key::state, key::time,  key::after_spawn, key::before, key::idle,   key::region, key::zone, "x",
        "y",        "z"};
    const std::string own = listed(known, known.size());
    for (const auto& [tag, value] : selection.entries.front()->tags()) known.push_back(tag);
    const session::Dictionary& names = selection.parts.front().source->catalog().names;
    for (session::NameId name = 1; name <= names.size(); ++name) known.push_back(names[name]);
    throw ViewError(
        fmt::format("'{}' is not a tag or an event field here, nor one of {}{}", key, own, did_you_mean(key, known)));
}

}  // namespace

std::string value_of(const Entry& entry, const Seat* seat, const std::string& key) {
    if (key == key::level) return or_unnamed(entry.session->level);
    if (key == key::build) return or_unnamed(entry.session->build);
    if (key == key::session) return entry.label();
    if (seat != nullptr) {
        if (key == key::tester) return seat->name();
        if (key == key::role) return seat->actor->role.empty() ? session::role::human : seat->actor->role;
        if (key == key::team) return seat->actor->team;
        if (const auto tag = seat->remarks.tags.find(key); tag != seat->remarks.tags.end()) return tag->second;
    }
    if (const std::string* tag = entry.tag(key)) return *tag;
    return key == key::date ? entry.session->started_at.substr(0, date_length) : std::string();
}

const Entry* Selection::entry_with_level() const {
    const Entry* latest = nullptr;
    for (const Entry* entry : entries) {
        // Of pooled builds, the latest is drawn, even if an older one was played again since.
        const auto age = [&](const Entry* of) {
            return std::pair(std::ranges::find(builds, of->session->build), std::string_view(of->session->started_at));
        };
        if (entry->session->level_id != 0 && (latest == nullptr || age(entry) >= age(latest))) latest = entry;
    }
    return latest;
}

std::shared_ptr<const session::Level> Selection::level() const {
    const Entry* entry = entry_with_level();
    return entry == nullptr ? nullptr : entry->source->level(entry->session->level_id);
}

Selection select(const Study& study, const Filter& filter, std::stop_token stop) {
    Members members = candidates(study, filter);
    // The level goes first, so that a slip in another key lists only what that level has.
    if (const auto level = filter.find(key::level); level != filter.end())
        narrow(members, {level->first, level->second});
    std::vector<Choice> finer;
    for (const auto& [key, values] : filter) {
        const Choice choice(key, values);
        if (!describes_seats(study, choice.key())) {
            finer.push_back(choice);
        } else if (key != key::level) {
            narrow(members, choice);
        }
    }
    const Members excluded = take_out_excluded(members);

    Selection selection{.stop = std::move(stop)};
    keep_one_level_and_build(selection, members, filter);
    selection.entries = entries_of(members);
    require_one_frame(selection);
    count_excluded(selection, excluded);
    seat_members(selection, members);
    for (const Choice& choice : finer)
        selection.rules.add(choice, selection.frame(), [&] { return selection.level(); });
    for (const Choice& choice : selection.rules.fields) require_known_field(selection, choice.key());
    find_moments(selection);
    return selection;
}

}  // namespace footfall::study
