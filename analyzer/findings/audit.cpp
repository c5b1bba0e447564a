#include "analyzer/findings/audit.hpp"

#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

/// In the order of the kinds.
constexpr std::array detectors{find_hard_jumps,  find_death_traps, find_spawn_kills,     find_stuck,
                               find_lost,        find_quit_spots,  find_unvisited,       find_out_of_bounds,
                               find_shortcuts,   find_camping,     find_dominant_weapon, find_ignored_weapons,
                               find_slow_frames, find_notes};
static_assert(detectors.size() == kind_names.size());

std::shared_ptr<const study::Selection> without_rules(study::Selection selection) {
    selection.rules = {};
    for (Member& member : selection.members) member.track_times = member.event_times = std::nullopt;
    return std::make_shared<study::Selection>(std::move(selection));
}

std::map<Kind, std::vector<Incident>> incidents_of(const Clues& clues, std::span<const SpawnUse> spawns) {
    std::map<Kind, std::vector<Incident>> all{{Kind::stuck, clues.stuck},          {Kind::lost, clues.lost},
                                              {Kind::camping_spot, clues.camps},   {Kind::quit_spot, clues.quits},
                                              {Kind::out_of_bounds, clues.astray}, {Kind::slow_frames, clues.slow}};
    for (const Attempt& attempt : clues.attempts) {
        if (attempt.missed) all[Kind::hard_jump].push_back({attempt.member, attempt.from});
    }
    std::ranges::transform(clues.deaths, std::back_inserter(all[Kind::death_trap]), &Death::incident);
    for (const SpawnUse& spawn : spawns)
        std::ranges::copy(spawn.spawn_kills, std::back_inserter(all[Kind::spawn_kill]));
    return all;
}

}  // namespace

std::string Audit::build() const { return study::or_unnamed(selection->builds.back()); }

Audit audit(const study::Study& study, const study::Selection& picked, maps::Atlas& atlas) {
    Audit audit{without_rules(picked), atlas.plan_for(study, picked)};
    const Play play(*audit.selection, picked, audit.plan);
    const Clues clues = gather_clues(play);
    audit.gaps = find_gaps(play, clues.attempts);
    audit.spawns = use_of_spawns(play);
    audit.items = use_of_items(play);
    audit.funnel = funnel_of(play);
    for (const auto& [zone, testers] : clues.zone_testers) audit.zone_testers[zone] = std::ssize(testers);
    audit.incidents = incidents_of(clues, audit.spawns);
    audit.is_match = play.is_match();
    for (std::size_t kind = 0; kind < detectors.size(); ++kind) {
        study::check(picked.stop);
        Detection found = detectors[kind]({play, clues, audit.gaps, audit.spawns, audit.items, audit.funnel});
        if (!found.lack.empty()) audit.stood_aside[static_cast<Kind>(kind)] = std::move(found.lack);
        std::ranges::move(found.findings, std::back_inserter(audit.findings));
    }
    std::ranges::stable_sort(audit.findings, std::greater{}, &Finding::score);
    return audit;
}

}  // namespace footfall::findings
