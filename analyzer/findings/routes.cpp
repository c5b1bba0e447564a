// Where people fail to find the way, or find another.
#include <fmt/core.h>

#include "analyzer/findings/detectors.hpp"
#include "analyzer/study/breakdown.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::findings {
namespace {

using study::counted;
using study::duration_text;

constexpr const char* goal_name = "the goal";

/// When a run first reached each stage.
std::map<std::string_view, const Deed*> stages_of(const Story& story) {
    std::map<std::string_view, const Deed*> stages;
    for (const Deed& deed : story.deeds) {
        if (deed.kind == Deed::Kind::goal) stages.emplace(goal_name, &deed);
        if (deed.kind == Deed::Kind::checkpoint && !deed.name.empty()) stages.emplace(deed.name, &deed);
    }
    return stages;
}

/// Each stage's place among those of the runs that reached it. Times alone would put first a late stage that only
/// the quickest reached.
struct Reaching {
    std::vector<Incident> arrivals;
    double order = 0;
};

std::map<std::string_view, Reaching> reachings_of(const Play& play) {
    std::map<std::string_view, Reaching> all;
    for (const Story& story : play.stories()) {
        const auto stages = stages_of(story);
        for (const auto& [name, deed] : stages) {
            const auto earlier =
                std::ranges::count_if(stages, [deed = deed](const auto& other) { return other.second < deed; });
            Reaching& reaching = all[name];
            reaching.arrivals.push_back({story.member, deed->spot, deed->t, 5, deed->t - story.member->entry->start_s});
            reaching.order +=
                (static_cast<double>(earlier) - reaching.order) / static_cast<double>(reaching.arrivals.size());
        }
    }
    return all;
}

using Names = std::set<std::string_view>;

/// For each stage, all that were reached in a run with it.
std::map<std::string_view, Names> companions_of(const Play& play) {
    std::map<std::string_view, Names> companions;
    for (const Story& story : play.stories()) {
        const auto stages = stages_of(story);
        for (const auto& one : stages) {
            for (const auto& other : stages) companions[one.first].insert(other.first);
        }
    }
    return companions;
}

/// Each incident's amount is its seconds.
std::string times_text(std::span<const Incident> incidents) {
    const std::string length = duration_text(median_amount(incidents));
    return incidents.size() == 1 ? "once, for " + length
                                 : fmt::format("{}, typically for {}", counted(std::ssize(incidents), "time"), length);
}

}  // namespace

double median_amount(std::span<const Incident> incidents) {
    std::vector<double> amounts;
    for (const Incident& incident : incidents) {
        if (!std::isnan(incident.amount)) amounts.push_back(incident.amount);
    }
    return amounts.empty() ? session::unlogged : study::median(std::move(amounts));
}

Detection find_stuck(const Case& at) {
    if (!at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    const bool inferred = std::ranges::all_of(at.play.stories(), [](const Story& story) { return story.push.empty(); });
    Detection found;
    for (const std::vector<Incident>& group : gather(at.clues.stuck, 3)) {
        if (!is_a_pattern(group, at.play)) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::stuck, group));
        finding.severity = inferred ? 0.3 : 0.7;
        finding.summary = fmt::format(
            "{} {} {}: {}.", finding.evidence(),
            inferred ? "seemed stuck, jumping or jittering on the spot," : "pushed on without getting anywhere",
            finding.place.phrase, times_text(group));
    }
    return found;
}

Detection find_lost(const Case& at) {
    constexpr double radius_m = 6;
    if (!at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    if (at.play.is_match()) return {.lack = "these are matches, where everyone goes round in circles"};
    Detection found;
    for (const std::vector<Incident>& group : gather(at.clues.lost, radius_m)) {
        // Everyone wanders a little. It is the level's doing when a quarter of them turn back at one place.
        if (!is_a_pattern(group, at.play) || 4 * testers_in(group) < at.play.testers()) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::lost, group));
        finding.radius_m = radius_m;
        finding.severity = std::min(median_amount(group) / 60, 0.6);
        finding.summary = fmt::format("{} turned back {} with nothing gained: {}, typically costing {}.",
                                      finding.evidence(), finding.place.phrase,
                                      counted(std::ssize(group), "round trip"), duration_text(median_amount(group)));
    }
    return found;
}

Detection find_out_of_bounds(const Case& at) {
    if (!at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    if (!at.play.plan().has_geometry()) return {.lack = "the level's geometry isn't known"};
    Detection found;
    for (const std::vector<Incident>& group : gather(at.clues.astray, 6)) {
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::out_of_bounds, group));
        finding.summary =
            fmt::format("{} left the play space {}: {}.", finding.evidence(), finding.place.phrase, times_text(group));
    }
    return found;
}

std::vector<Stage> funnel_of(const Play& play) {
    std::multimap<double, Stage> in_order;
    const std::map<std::string_view, Reaching> reachings = reachings_of(play);
    for (const auto& [name, reaching] : reachings) {
        in_order.emplace(name == goal_name ? study::endless : reaching.order,
                         Stage{std::string(name), middle_of(reaching.arrivals), std::ssize(reaching.arrivals),
                               testers_in(reaching.arrivals), median_amount(reaching.arrivals)});
    }
    for (const session::Marker& marker : play.plan().level->markers) {
        const bool is_goal = marker.kind == session::marker::goal;
        const std::string name = is_goal ? goal_name : marker.name;
        const bool listed = std::ranges::any_of(in_order, [&](const auto& stage) { return stage.second.name == name; });
        if ((is_goal || marker.kind == session::marker::checkpoint) && !name.empty() && !listed && !play.is_match())
            in_order.emplace(is_goal ? study::endless : 1e9,
                             Stage{name, study::to_ground(play.plan().frame, marker.place)});
    }
    std::vector<Stage> funnel;
    funnel.reserve(in_order.size());
    for (auto& [order, stage] : in_order) funnel.push_back(std::move(stage));
    if (!funnel.empty()) funnel.back().is_goal = funnel.back().name == goal_name;
    return funnel;
}

Detection find_shortcuts(const Case& at) {
    if (std::ranges::all_of(at.funnel, &Stage::is_goal)) return {.lack = "there are no named checkpoints"};
    const std::map<std::string_view, Names> companions = companions_of(at.play);
    std::vector<std::vector<Incident>> skips(at.funnel.size());
    for (const Story& story : at.play.stories()) {
        const auto stages = stages_of(story);
        const Deed* next = nullptr;
        for (std::size_t index = at.funnel.size(); index-- > 0;) {
            const Stage& stage = at.funnel[index];
            if (const auto reached = stages.find(stage.name); reached != stages.end()) {
                next = reached->second;
                continue;
            }
            // Two checkpoints that no run reaches both of lie on two routes.
            const auto own = companions.find(stage.name);
            const bool went_another_way =
                own != companions.end() && std::ranges::any_of(stages, [&](const auto& other) {
                    return other.first != goal_name && !own->second.contains(other.first);
                });
            if (next != nullptr && !went_another_way && at.play.counts({story.member, stage.spot, next->t}))
                skips[index].push_back({story.member, stage.spot, next->t, 10});
        }
    }
    Detection found;
    for (std::size_t index = 0; index < skips.size(); ++index) {
        if (skips[index].empty()) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::shortcut, skips[index]));
        finding.subject = at.funnel[index].name;
        finding.severity = 0.4;
        finding.summary = fmt::format("{} got past the {} checkpoint without touching it, in {}.", finding.evidence(),
                                      finding.subject, counted(std::ssize(skips[index]), "run"));
    }
    return found;
}

}  // namespace footfall::findings
