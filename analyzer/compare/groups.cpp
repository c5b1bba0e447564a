#include "analyzer/compare/groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "analyzer/study/events.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::compare {
namespace {

using study::counted;
using study::Member;
using study::Range;
using study::Selection;
using study::Spans;

/// Sides whose play differs by less than this are left as they are.
constexpr double same_length = 1.02;

/// The same for one person on either side, and in an order that owes nothing to the sides.
std::string key_of(const Member& member) {
    return member.seat->is_known() ? "tester " + member.seat->name()
                                   : fmt::format("actor {} {}", member.entry->session->uuid, member.seat->actor->id);
}

/// When a member was in the game, on its clock, within any filter on time.
Spans time_in_game(const Selection& selection, const Member& member) {
    Range range{study::endless, -study::endless};
    for (const std::size_t run : member.seat->runs) {
        const session::RunExtent& extent = member.catalog().runs[run];
        if (extent.timed)
            range = {std::min(range.min, static_cast<double>(extent.t_ms.min) / 1000),
                     std::max(range.max, static_cast<double>(extent.t_ms.max) / 1000)};
    }
    if (range.min > range.max && member.entry->length_s > 0)
        range = {member.entry->start_s, member.entry->start_s + member.entry->length_s};
    const Spans whole({range});
    return selection.rules.time_s ? whole.intersected(selection.rules.time_s->shifted(member.entry->start_s)) : whole;
}

/// Keeps the first `seconds` of some members' play, session after session.
void cut_short(Selection& selection, std::vector<std::size_t> members, double seconds) {
    std::ranges::stable_sort(members, {}, [&](std::size_t index) {
        return std::string_view(selection.members[index].entry->session->started_at);
    });
    for (const std::size_t index : members) {
        Member& member = selection.members[index];
        const Spans played = time_in_game(selection, member);
        double end_s = seconds > 0 ? study::endless : -study::endless;
        for (const Range& range : played.ranges()) {
            if (seconds > 0 && seconds < range.length()) end_s = range.min + seconds;
            seconds -= range.length();
        }
        const Spans kept({{std::numeric_limits<double>::lowest(), end_s}});
        for (auto* times : {&member.track_times, &member.event_times})
            *times = *times ? (*times)->intersected(kept) : kept;
    }
}

bool ends_at_goal(const Selection& selection) {
    const std::string* const mode = selection.entries.front()->tag("mode");
    if (mode != nullptr && (*mode == "deathmatch" || *mode == "waves")) return false;
    const auto level = selection.level();
    return (level && std::ranges::count(level->markers, session::marker::goal, &session::Marker::kind) > 0) ||
           study::kinds_of(selection).contains(session::kind::goal);
}

bool all_events_have_times(const Selection& selection) {
    bool timed = true;
    study::for_each_logged_event(selection, {}, [&](const session::Event& event, std::size_t /*member*/) {
        timed = timed && !std::isnan(event.t);
    });
    return timed;
}

class Grouper {
public:
    explicit Grouper(std::span<const Selection> sides) : groups_{.sides = {sides[0], sides[1]}} {}

    Groups make() {
        for (const std::size_t side : {0U, 1U}) list_testers(side);
        even_out_play();
        for (std::size_t tester = 0; tester < members_.size(); ++tester)
            groups_.testers[tester].own = part_of(groups_.sides[groups_.testers[tester].side], members_[tester]);
        form_units();
        explain_units();
        return std::move(groups_);
    }

private:
    void list_testers(std::size_t side) {
        const Selection& selection = groups_.sides[side];
        const std::size_t first = groups_.testers.size();
        groups_.testers.resize(first + selection.testers);
        members_.resize(groups_.testers.size());
        groups_.tester_of[side].reserve(selection.members.size());
        for (std::size_t index = 0; index < selection.members.size(); ++index) {
            const Member& member = selection.members[index];
            Tester& tester = groups_.testers[first + member.tester];
            const double played_s = time_in_game(selection, member).overlap({});
            tester = {.side = side, .name = member.seat->name(), .played_s = tester.played_s + played_s};
            groups_.played_s[side] += played_s / static_cast<double>(selection.testers);
            groups_.tester_of[side].push_back(first + member.tester);
            members_[first + member.tester].push_back(index);
        }
    }

    void even_out_play() {
        groups_.ends_at_goal = std::ranges::all_of(groups_.sides, ends_at_goal);
        const auto [shorter_s, longer_s] = std::ranges::minmax(groups_.played_s);
        if (groups_.ends_at_goal) {
            groups_.notes.emplace_back(
                "Each run ends at the goal, so whole runs are compared, however long they took.");
            return;
        }
        if (longer_s > 0 && longer_s < shorter_s * same_length) return;
        const std::size_t side = groups_.played_s[1] == longer_s ? 1 : 0;
        if (shorter_s == 0 || !all_events_have_times(groups_.sides[side])) {
            groups_.notes.emplace_back("Some of the data has no times, so longer play can't be told from a change.");
            return;
        }
        groups_.cut_side = side;
        for (std::size_t index = 0; index < members_.size(); ++index) {
            const Tester& tester = groups_.testers[index];
            if (tester.side != side) continue;
            cut_short(groups_.sides[side], members_[index], tester.played_s * shorter_s / longer_s);
        }
        groups_.notes.push_back(fmt::format(
            "{} played longer ({} a tester, against {}), so only the first {:.0f}% of each tester's play there counts.",
            "AB"[side], study::duration_text(longer_s), study::duration_text(shorter_s), 100 * shorter_s / longer_s));
    }

    /// Each person leads to the first, by key, of all who are tied to them through shared matches.
    void form_units() {
        std::map<std::string, std::string> leader;
        const auto leader_of = [&](std::string key) {
            while (leader.try_emplace(key, key).first->second != key) key = leader[key] = leader[leader[key]];
            return key;
        };
        std::map<const study::Entry*, std::string> first_in_match;
        for (const Selection& side : groups_.sides) {
            for (const Member& member : side.members) {
                const std::string own = leader_of(key_of(member));
                const std::string other = leader_of(first_in_match.try_emplace(member.entry, own).first->second);
                leader[std::max(own, other)] = std::min(own, other);
            }
        }
        people_ = leader.size();
        std::map<std::string, Unit> units;
        for (std::size_t index = 0; index < groups_.testers.size(); ++index) {
            const Tester& tester = groups_.testers[index];
            units[leader_of(key_of(tester.own.members.front()))][tester.side].push_back(index);
        }
        groups_.units.reserve(units.size());
        for (auto& [key, unit] : units) groups_.units.push_back(std::move(unit));
    }

    void explain_units() {
        std::vector<std::string>& notes = groups_.notes;
        const auto unknown = std::ranges::count_if(
            groups_.testers, [](const Tester& tester) { return !tester.own.members.front().seat->is_known(); });
        if (unknown > 0) {
            notes.push_back(
                fmt::format("{} no tester's name, so each counts as a different person. If some were the same person, "
                            "the verdict is too sure. Name the testers next time.",
                            counted(unknown, "player has", "players have")));
        }
        if (groups_.units.size() < people_) {
            notes.push_back(
                fmt::format("Testers who shared a match affect each other, so these {} count as {}. Next time, seat "
                            "them apart, or in smaller groups that never mix.",
                            people_, counted(std::ssize(groups_.units), "group")));
        }
        const Design design = Design::of(groups_.units);
        const char* const noun = groups_.units.size() < people_ ? "group" : "tester";
        if (design.paired > 0)
            notes.push_back(fmt::format(
                "{} on both sides, and compared with themselves.",
                counted(static_cast<std::int64_t>(design.paired), noun) + (design.paired == 1 ? " is" : " are")));
        if (const std::size_t left_out = groups_.units.size() - design.paired - design.unpaired[0] - design.unpaired[1];
            left_out > 0)
            notes.push_back(
                fmt::format("The test leaves out {} on one side only, as the other side has none to set against them.",
                            counted(static_cast<std::int64_t>(left_out), noun)));
    }

    Groups groups_;
    std::vector<std::vector<std::size_t>> members_;  ///< For each tester.
    std::size_t people_ = 0;
};

}  // namespace

Groups make_groups(std::span<const Selection> sides) { return Grouper(sides).make(); }

double minutes_of(const Selection& selection) {
    double seconds = 0;
    for (const Member& member : selection.members) {
        const Spans played = time_in_game(selection, member);
        seconds += (member.event_times ? played.intersected(*member.event_times) : played).overlap({});
    }
    return seconds / 60;
}

Selection part_of(const Selection& selection, std::span<const std::size_t> members) {
    Selection part{.builds = selection.builds,
                   .rules = selection.rules,
                   .knows_weapons_held = selection.knows_weapons_held,
                   .stop = selection.stop};
    std::map<std::size_t, std::size_t> testers;
    for (const std::size_t index : members) {
        Member member = selection.members[index];
        member.tester = testers.try_emplace(member.tester, testers.size()).first->second;
        if (std::ranges::count(part.entries, member.entry) == 0) part.entries.push_back(member.entry);
        auto file = std::ranges::find(part.parts, &member.source(), &Selection::Part::source);
        if (file == part.parts.end()) file = part.parts.insert(file, {.source = &member.source()});
        file->members[member.seat->actor->id] = part.members.size();
        part.members.push_back(std::move(member));
    }
    part.testers = testers.size();
    return part;
}

}  // namespace footfall::compare
