#include "analyzer/report/tallies.hpp"

#include <fmt/format.h>

#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::report {
namespace {

using study::counted;
using study::number_cell;

constexpr std::size_t few_testers = 8;

std::string dates_of(const study::Selection& selection) {
    study::Values days;
    for (const study::Entry* entry : selection.entries) days.insert(study::value_of(*entry, nullptr, study::key::date));
    days.erase("");
    if (days.empty()) return {};
    return days.size() == 1 ? " on " + *days.begin() : fmt::format(" from {} to {}", *days.begin(), *days.rbegin());
}

}  // namespace

std::int64_t count_of(const study::Breakdown& counts, const char* kind) {
    const auto found = counts.kinds.find(kind);
    return found == counts.kinds.end() ? 0 : std::llround(found->second);
}

std::string introduction_of(const findings::Review& review, const study::Selection& selection,
                            const study::Filter& asked) {
    const std::string played =
        selection.builds.back().empty() ? "Played" : fmt::format("Build {}, played", review.latest.build());
    std::string text = fmt::format("{}{} by {}.", played, dates_of(selection), study::how_many_played(selection));
    if (!review.earlier.empty()) text += fmt::format(" It is set against build {}.", review.earlier.front().build());
    std::vector<std::string> filters;
    for (const auto& [key, values] : asked) {
        if (key != study::key::level && key != study::key::build) filters.push_back(study::filter_text(key, values));
    }
    return filters.empty() ? text : fmt::format("{} Only {}.", text, fmt::join(filters, "; "));
}

Tiles tiles_of(const findings::Review& review, const study::Selection& selection, const study::Breakdown& counts) {
    Tiles tiles;
    const auto add = [&](std::int64_t count, const std::string& noun) {
        tiles.emplace_back(study::with_commas(count), count == 1 ? noun : noun + "s");
    };
    add(static_cast<std::int64_t>(selection.testers), "tester");
    add(std::ssize(selection.entries),
        review.latest.is_match && selection.members.size() > selection.entries.size() ? "round" : "session");
    if (counts.seconds > 0) tiles.emplace_back(study::duration_text(counts.seconds), "of play");
    add(count_of(counts, session::kind::death), "death");
    if (const auto& funnel = review.latest.funnel; !funnel.empty() && funnel.back().is_goal)
        tiles.emplace_back(fmt::format("{} of {}", funnel.back().runs, selection.members.size()), "runs finished");
    add(std::ranges::count_if(review.findings, &findings::Finding::is_open), "finding");
    return tiles;
}

study::Table weapons_of(const study::Breakdown& counts) {
    study::WeaponUse all;
    std::multimap<std::pair<double, double>, std::string, std::greater<>> in_order;
    for (const auto& [name, use] : counts.weapons) {
        all.kills += use.kills;
        all.shots += use.shots;
        all.hits += use.hits;
        all.held_s += use.held_s;
    }
    // Where there was fighting, a weapon that was only carried is worth knowing of.
    for (const auto& [name, use] : counts.weapons) {
        if (use.shots > 0 || all.kills > 0) in_order.emplace(std::pair(use.kills, use.shots), name);
    }
    study::Table table{
        {"Weapon", "Share of kills, %", "Kills", "Shots", "Accuracy, %", "Damage", "Time held, %", "Kill distance, m"}};
    const auto if_any = [](double total, double value) { return total > 0 ? value : session::unlogged; };
    for (const auto& [order, name] : in_order) {
        const study::WeaponUse& use = counts.weapons.at(name);
        table.rows.push_back({{name},
                              number_cell(100 * use.kills / all.kills, 0),
                              number_cell(if_any(all.kills, use.kills), 0),
                              all.shots > 0 ? study::count_cell(std::llround(use.shots)) : study::Table::Cell(),
                              number_cell(if_any(all.hits * use.shots, std::min(100 * use.hits / use.shots, 100.0)), 0),
                              all.hits > 0 ? study::count_cell(std::llround(use.damage)) : study::Table::Cell(),
                              number_cell(100 * use.held_s / all.held_s, 0),
                              use.kill_distances_m.empty() ? study::Table::Cell()
                                                           : number_cell(study::median(use.kill_distances_m), 1)});
    }
    return table;
}

study::Table numbers_table(std::span<const compare::Number> numbers) {
    study::Table table{
        {"Per tester", "A", "B", numbers.front().p ? "B less A (95% for all rows together)" : "B less A", "Verdict"}};
    for (const compare::Number& number : numbers) {
        const auto mean = [&](std::size_t side) {
            return study::Table::Cell{number.mean_text(side), number.means[side]};
        };
        table.rows.push_back(
            {{number.name}, mean(0), mean(1), {number.change_text()}, {number.changed() ? "changed" : ""}});
    }
    table.drop_empty_columns();
    return table;
}

std::vector<std::string> lacks_of(const findings::Review& review, const study::Selection& selection) {
    std::vector<std::string> lacks;
    const auto members_who = [&](const auto& test) { return std::ranges::count_if(selection.members, test); };
    if (selection.testers < few_testers)
        lacks.push_back(fmt::format("Only {} played, so a finding may be chance, and a problem may not have shown.",
                                    counted(static_cast<std::int64_t>(selection.testers), "tester")));
    if (const auto bots =
            members_who([](const study::Member& member) { return member.seat->actor->role == session::role::bot; });
        bots > 0)
        lacks.push_back(fmt::format(
            "{} bots' play. It shows what can be done on the level, and not what people will understand or enjoy.",
            bots == std::ssize(selection.members) ? "All of this is" : "Some of this is"));
    if (selection.members.size() > selection.entries.size() && selection.entries.size() < few_testers)
        lacks.push_back(fmt::format("The testers shared {}, so one odd round can touch many of them at once.",
                                    counted(std::ssize(selection.entries), "round")));
    if (const auto unknown = members_who([](const study::Member& member) { return !member.seat->is_known(); });
        unknown > 0)
        lacks.push_back(fmt::format("The log doesn't say who played {}, so each counts as a tester of its own.",
                                    counted(unknown, "actor")));
    if (const auto warnings = study::data_warnings(selection.entries); !warnings.empty())
        lacks.push_back(fmt::format("The recording isn't whole: {}.", study::listed(warnings)));
    if (selection.excluded_sessions + selection.excluded_testers > 0)
        lacks.push_back(fmt::format("The designer left out {} and {}.",
                                    counted(static_cast<std::int64_t>(selection.excluded_sessions), "session"),
                                    counted(static_cast<std::int64_t>(selection.excluded_testers), "tester")));
    lacks.insert(lacks.end(), review.notes.begin(), review.notes.end());
    if (lacks.empty()) lacks.emplace_back("Nothing that the files show.");
    return lacks;
}

}  // namespace footfall::report
