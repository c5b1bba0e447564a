// How people fight.
#include <fmt/core.h>

#include "analyzer/findings/detectors.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::counted;
using Testers = std::set<std::size_t>;

constexpr const char* no_kills = "no events are logged for the killers";
constexpr std::size_t least_kills = 10;

/// Who had each weapon in hand, and who fired it.
struct Handling {
    Testers held;
    Testers fired;
    std::vector<Incident> draws;
};

std::map<std::string_view, Handling> handling_of(const Play& play) {
    std::map<std::string_view, Handling> weapons;
    for (const Story& story : play.stories()) {
        const std::size_t tester = story.member->tester;
        for (const auto& [weapon, shots] : story.shots) {
            weapons[weapon].held.insert(tester);
            weapons[weapon].fired.insert(tester);
        }
        for (const Deed& deed : story.deeds) {
            if (deed.weapon.empty() || deed.kind == Deed::Kind::death || deed.kind == Deed::Kind::move) continue;
            Handling& weapon = weapons[deed.weapon];
            if (weapon.held.insert(tester).second) weapon.draws.push_back({story.member, deed.spot, deed.t + 5});
            if (deed.kind == Deed::Kind::kill) weapon.fired.insert(tester);
        }
    }
    return weapons;
}

}  // namespace

Detection find_camping(const Case& at) {
    if (!at.play.logs(Deed::Kind::kill)) return {.lack = no_kills};
    if (!at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    Detection found;
    for (const std::vector<Incident>& group : gather(at.clues.camps, 3)) {
        if (group.size() < 3 || !is_a_pattern(group, at.play)) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::camping_spot, group));
        finding.severity = 0.5;
        finding.summary = fmt::format("{} lay in wait {}: {}, typically after {} without moving on.",
                                      finding.evidence(), finding.place.phrase, counted(std::ssize(group), "kill"),
                                      study::duration_text(median_amount(group)));
    }
    return found;
}

Detection find_dominant_weapon(const Case& at) {
    if (!at.play.logs(Deed::Kind::kill)) return {.lack = no_kills};
    std::map<std::string_view, std::vector<Incident>> kills;
    std::map<std::size_t, double> kills_by;
    std::size_t all = 0;
    at.play.for_each(Deed::Kind::kill, [&](const Story& story, const Deed& kill) {
        if (kill.weapon.empty()) return;
        kills[kill.weapon].push_back({story.member, kill.spot, kill.t});
        ++kills_by[story.member->tester];
        ++all;
    });
    const std::size_t weapons = handling_of(at.play).size();
    if (all < least_kills || weapons < 2) return {.lack = "it takes two weapons and ten kills to tell"};
    const double most = std::max(0.5, 1.5 / static_cast<double>(weapons));
    Detection found;
    for (const auto& [weapon, own] : kills) {
        std::map<std::size_t, double> own_by;
        for (const Incident& kill : own) ++own_by[kill.member->tester];
        const auto leaning = std::ranges::count_if(
            own_by, [&](const auto& tester) { return tester.second > most * kills_by[tester.first]; });
        const double share = static_cast<double>(own.size()) / static_cast<double>(all);
        if (share <= most || 2 * leaning <= std::ssize(kills_by)) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::dominant_weapon, gather(own, 5).front()));
        finding.subject = weapon;
        finding.testers = leaning;
        finding.severity = share;
        finding.summary = fmt::format(
            "{} made most of their kills with the {}. Of {}, it made {} of the {}, most often {}.", finding.evidence(),
            weapon, counted(static_cast<std::int64_t>(weapons), "weapon"), study::percent_text(share),
            counted(static_cast<std::int64_t>(all), "kill"), finding.place.phrase);
    }
    return found;
}

Detection find_ignored_weapons(const Case& at) {
    if (!at.play.logs(Deed::Kind::kill)) return {.lack = no_kills};
    const std::map<std::string_view, Handling> weapons = handling_of(at.play);
    if (weapons.empty()) return {.lack = "no weapons are named"};
    if (at.play.testers() < 3) return {.lack = "it takes three testers to tell"};
    Detection found;
    const auto add = [&](std::string_view weapon, const Spot& spot, std::int64_t testers) -> Finding& {
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::ignored_weapon, spot, testers));
        finding.subject = weapon;
        finding.severity = 0.1;
        return finding;
    };
    const bool logs_shots =
        std::ranges::any_of(at.play.stories(), [](const Story& story) { return !story.shots.empty(); });
    for (const auto& [weapon, use] : weapons) {
        if (!logs_shots || use.held.size() < 3 || 4 * use.fired.size() > use.held.size() || use.draws.empty()) continue;
        Finding& finding = add(weapon, middle_of(use.draws), std::ssize(use.held) - std::ssize(use.fired));
        finding.moments = use.draws;
        finding.summary = fmt::format("{} had the {} in hand and never fired it.", finding.evidence(), weapon);
    }
    std::map<std::string_view, std::pair<const ItemUse*, Testers>> placed;
    for (const ItemUse& item : at.play.logs(Deed::Kind::pickup) ? at.items : std::span<const ItemUse>()) {
        if (!is_weapon(item.name)) continue;
        Testers& takers = placed.try_emplace(item.name, &item, Testers()).first->second.second;
        for (const Incident& pickup : item.pickups) takers.insert(pickup.member->tester);
    }
    for (const auto& [name, taking] : placed) {
        const auto& [item, takers] = taking;
        if (4 * std::ssize(takers) > at.play.testers()) continue;
        Finding& finding = add(name, item->spot, at.play.testers() - std::ssize(takers));
        finding.place = item->place;
        finding.summary = fmt::format("{} never picked up the {} {}.", finding.evidence(), maps::item_name(item->name),
                                      item->place.phrase);
    }
    return found;
}

}  // namespace footfall::findings
