// Where people die.
#include <fmt/core.h>

#include <numbers>

#include "analyzer/findings/detectors.hpp"
#include "analyzer/findings/visitors.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::counted;
using study::percent_text;

constexpr double trap_radius_m = 3.5;
constexpr double least_risk = 0.1;
constexpr double times_the_usual = 3;
constexpr std::size_t least_candidates = 100;

bool is_hard(const Gap& gap) {
    return gap.success_rate() <= 0.75 && gap.missed() >= 3 && 2 * gap.ran_off <= gap.missed();
}

double share_killed(const SpawnUse& spawn) {
    return static_cast<double>(spawn.spawn_kills.size()) / static_cast<double>(spawn.lives);
}

bool is_deadly(const SpawnUse& spawn) { return share_killed(spawn) >= 0.2 && spawn.spawn_kills.size() >= 3; }

std::string miss_text(const Gap& gap) {
    std::string text =
        fmt::format("{} of {} missed{}", study::with_commas(gap.missed()),
                    counted(std::ssize(gap.attempts), "try", "tries"), gap.inferred ? " (landings inferred)" : "");
    if (!std::isnan(gap.median_short_m)) text += fmt::format(", typically {:.1f} m short", gap.median_short_m);
    if (gap.testers_who_never_made_it > 0)
        text += fmt::format(". {} never made it", counted(gap.testers_who_never_made_it, "tester"));
    return text;
}

/// The chance of this many or more, where `expected` is usual.
double poisson_tail(std::int64_t count, double expected) {
    double below = 0;
    for (std::int64_t k = 0; k < count; ++k) {
        const auto events = static_cast<double>(k);
        below += std::exp(events * std::log(expected) - expected - std::lgamma(events + 1));
    }
    return 1 - below;
}

using Moments = std::set<std::pair<const Member*, std::int64_t>>;

Moments::value_type moment(const Member* member, double t) {
    return {member, std::isnan(t) ? 0 : std::llround(t * 100)};
}

/// Less those that another finding explains, and those that people chose.
std::vector<Incident> unexplained_deaths(const Case& at) {
    Moments explained;
    for (const Gap& gap : at.gaps) {
        for (const Attempt& attempt : is_hard(gap) ? std::span(gap.attempts) : std::span<const Attempt>())
            explained.insert(moment(attempt.member, attempt.time.max));
    }
    for (const SpawnUse& spawn : at.spawns) {
        if (!is_deadly(spawn)) continue;
        for (const Incident& death : spawn.spawn_kills) explained.insert(moment(death.member, death.t));
    }
    std::vector<Incident> deaths;
    for (double index = 0; const Death& death : at.clues.deaths) {
        Incident incident = death.incident;
        incident.amount = index++;
        if (death.cause != "restart" && !explained.contains(moment(incident.member, incident.t)))
            deaths.push_back(incident);
    }
    return deaths;
}

/// A few of the tracks already give most places more visits than their deaths could make risky.
void drop_the_plainly_safe(std::vector<std::vector<Incident>>& groups, study::Selection few) {
    few.members.resize(few.members.size() / 6);
    const std::vector<Visitors> visitors = count_visitors(few, groups, trap_radius_m);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (static_cast<double>(groups[index].size()) < least_risk * static_cast<double>(visitors[index].visits))
            groups[index].clear();
    }
    std::erase_if(groups, [](const std::vector<Incident>& group) { return group.empty(); });
}

/// Each incident's amount is its index among the deaths.
std::string manner_of(std::span<const Incident> incidents, std::span<const Death> deaths) {
    std::map<std::string, std::int64_t> manners;
    for (const Incident& incident : incidents) {
        const Death& death = deaths[static_cast<std::size_t>(incident.amount)];
        const std::string_view means = death.weapon.empty() ? death.cause : death.weapon;
        if (death.fell)
            ++manners["falls that began here"];
        else if (!means.empty())
            ++manners[fmt::format("by {}", means)];
    }
    const auto commonest = std::ranges::max_element(manners, {}, &decltype(manners)::value_type::second);
    if (commonest == manners.end() || 2 * commonest->second <= std::ssize(incidents)) return {};
    return fmt::format(" {} were {}.", commonest->second == std::ssize(incidents) ? "All" : "Most", commonest->first);
}

}  // namespace

Detection find_hard_jumps(const Case& at) {
    if (!at.play.logs(Deed::Kind::jump)) return {.lack = "no jumps are logged"};
    if (at.clues.attempts.empty() && !at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    Detection found;
    for (std::size_t index = 0; index < at.gaps.size(); ++index) {
        const Gap& gap = at.gaps[index];
        if (!is_hard(gap)) continue;
        Finding& finding =
            found.findings.emplace_back(at.play.finding(Kind::hard_jump, gap.from, gap.testers_who_missed));
        for (const Attempt& attempt : gap.attempts) {
            if (attempt.missed)
                finding.moments.push_back({attempt.member, attempt.from, attempt.time.max, attempt.time.length() + 2});
        }
        finding.place = gap.place;
        finding.gap = index;
        finding.radius_m = 5;
        finding.severity = std::min(1.6 - gap.success_rate(), 1.0);
        finding.summary =
            fmt::format("{} missed the jump {}: {}.", finding.evidence(), gap.place.phrase, miss_text(gap));
    }
    return found;
}

Detection find_death_traps(const Case& at) {
    if (!at.play.has_timed_tracks())
        return {.lack = "there are no positions with times, so no visits to set deaths against"};
    const std::vector<Incident> deaths = unexplained_deaths(at);
    std::vector<std::vector<Incident>> groups = gather(deaths, trap_radius_m);
    std::erase_if(groups, [](const std::vector<Incident>& group) { return group.size() < 3; });
    // With so many places to choose from, some would stand out by chance.
    const std::size_t candidates = std::max(groups.size(), least_candidates);
    drop_the_plainly_safe(groups, at.play.selection());
    const std::vector<Visitors> visitors = count_visitors(at.play.selection(), groups, trap_radius_m);
    // A straight walk crosses a circle in this many metres, on the mean.
    const double all_visits = at.clues.walked_m / (trap_radius_m * std::numbers::pi / 2);
    Detection found;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const std::int64_t died = std::ssize(groups[index]);
        const std::int64_t visits = std::max(visitors[index].visits, died);
        const double risk = static_cast<double>(died) / static_cast<double>(visits);
        const double usual = static_cast<double>(std::ssize(deaths) - died + 1) /
                             std::max(all_visits - static_cast<double>(visits), 1.0);
        if (risk < std::max(least_risk, times_the_usual * usual) ||
            poisson_tail(died, usual * static_cast<double>(visits)) > 0.05 / static_cast<double>(candidates))
            continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::death_trap, groups[index]));
        finding.severity = std::min(0.7 + risk, 1.0);
        finding.summary = fmt::format("{} died {}: {} in {}, a risk of {}.{}", finding.evidence(), finding.place.phrase,
                                      counted(died, "death"), counted(visits, "visit"), percent_text(risk),
                                      manner_of(groups[index], at.clues.deaths));
    }
    return found;
}

Detection find_spawn_kills(const Case& at) {
    if (at.spawns.empty()) return {.lack = "no spawns are logged with times"};
    Detection found;
    for (const SpawnUse& spawn : at.spawns) {
        if (!is_deadly(spawn)) continue;
        const double share = share_killed(spawn);
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::spawn_kill, spawn.spawn_kills));
        finding.place = spawn.place;
        finding.severity = std::min(0.6 + share, 1.0);
        finding.summary = fmt::format("{} were killed within {:g} s of spawning {}: {} of {} there ({}).",
                                      finding.evidence(), spawn_kill_s, spawn.place.phrase, spawn.spawn_kills.size(),
                                      counted(spawn.lives, "life", "lives"), percent_text(share));
    }
    return found;
}

}  // namespace footfall::findings
