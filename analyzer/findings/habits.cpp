#include "analyzer/findings/habits.hpp"

#include <ranges>

#include "analyzer/findings/clusters.hpp"
#include "analyzer/study/breakdown.hpp"

namespace footfall::findings {
namespace {

using session::Reading;

constexpr double stuck_radius_m = 1.2;
constexpr double stuck_s = 3;
constexpr double loop_cell_m = 2;
constexpr double least_loop_m = 16;
constexpr double least_detour_m = 7;
constexpr double camp_radius_m = 2.5;
constexpr double camp_s = 10;
constexpr double astray_s = 2;
/// Thirty frames a second.
constexpr double slow_ms = 33.4;

double time_key(const Deed& deed) { return std::isnan(deed.t) ? study::endless : deed.t; }

std::span<const Deed> deeds_within(const Story& story, const study::Range& time) {
    return {std::ranges::lower_bound(story.deeds, time.min, {}, time_key),
            std::ranges::upper_bound(story.deeds, time.max, {}, time_key)};
}

/// Whether it means that the way there was worth taking, or that the actor was busy with something.
bool is_gain(const Deed& deed) {
    using enum Deed::Kind;
    return deed.kind != jump && deed.kind != move && deed.kind != draw && deed.kind != note && deed.kind != quit;
}

bool was_trying(const Story& story, const Track& track, std::size_t first, std::size_t last) {
    const study::Range time{track[first].t, track[last].t};
    const std::span<const Deed> deeds = deeds_within(story, {time.min + 0.1, time.max - 0.1});
    if (story.fired_within(time) || std::ranges::any_of(deeds, is_gain)) return false;
    if (!story.push.empty()) {
        const std::span readings(std::ranges::lower_bound(story.push, time.min, {}, &Reading::t),
                                 std::ranges::upper_bound(story.push, time.max, {}, &Reading::t));
        const auto pushing = std::ranges::count_if(readings, [](const Reading& push) { return push.value >= 0.5; });
        return !readings.empty() &&
               time.length() * static_cast<double>(pushing) / static_cast<double>(readings.size()) >= stuck_s;
    }
    double walked_m = 0;
    for (std::size_t k = first; k < last; ++k)
        walked_m += std::hypot(track[k + 1].spot.x - track[k].spot.x, track[k + 1].spot.y - track[k].spot.y);
    return std::ranges::count(deeds, Deed::Kind::jump, &Deed::kind) >= 3 ||
           walked_m > std::max(6 * stuck_radius_m, time.length());
}

std::optional<Incident> trip_of(const Story& story, const Track& track, std::size_t first, std::size_t last) {
    const auto away_m = [&](std::size_t k) {
        return study::distance({track[k].spot.x, track[k].spot.y}, {track[first].spot.x, track[first].spot.y});
    };
    const std::size_t furthest = std::ranges::max(std::views::iota(first, last + 1), {}, away_m);
    const double seconds = track[last].t - track[first].t;
    if (away_m(furthest) < least_detour_m) return {};
    return Incident{story.member, track[furthest].spot, track[last].t, seconds, seconds};
}

/// Steps, from the first to the last, that came back to where they began. None overlap.
std::vector<std::pair<std::size_t, std::size_t>> loops_of(const Story& story, const Track& track) {
    struct Passing {
        std::size_t step = 0;
        double walked_m = 0;
    };
    std::vector<std::pair<std::size_t, std::size_t>> loops;
    std::unordered_map<CellId, Passing> passed;
    std::size_t since = 0;
    double walked_m = 0;
    CellId last_cell = ~CellId{0};
    for (std::size_t k = 1; k < track.size(); ++k) {
        walked_m += study::distance(track[k - 1].spot, track[k].spot);
        if (!track[k - 1].joined) since = k;
        const CellId cell = cell_of({track[k].spot.x, track[k].spot.y, track[k].spot.height + 0.3}, loop_cell_m);
        if (cell == std::exchange(last_cell, cell)) continue;
        const Passing before = std::exchange(passed[cell], {k, walked_m});
        if (before.step < std::max<std::size_t>(since, 1) || walked_m - before.walked_m < least_loop_m) continue;
        const study::Range time{track[before.step].t, track[k].t};
        if (story.fired_within(time) || std::ranges::any_of(deeds_within(story, time), is_gain)) continue;
        std::size_t first = before.step;
        for (; !loops.empty() && loops.back().second >= first; loops.pop_back())
            first = std::min(first, loops.back().first);
        loops.emplace_back(first, k);
    }
    return loops;
}

bool on_ground_in_play(const Spot& spot, const maps::Plan& plan) {
    const bool knows_reach =
        !plan.level->surfaces.empty() && plan.level->surfaces.back() == session::Surface::reachable;
    for (const double reach_m : {0.0, 0.6, 1.2}) {
        for (const auto& [dx, dy] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const auto cell = plan.space.lattice.cell_at({spot.x + dx * reach_m, spot.y + dy * reach_m});
            const auto holds = [&](const maps::Gap& gap) {
                return std::abs(gap.floor_m - spot.height) < 2 &&
                       (!knows_reach || gap.reachable || gap.surface != session::Surface::solid);
            };
            if (cell && std::ranges::any_of(plan.space.in(*cell), holds)) return true;
        }
    }
    return false;
}

/// Beyond all the level's solids, or standing on one that is no part of the play, such as a roof.
bool is_astray(const Track& track, std::size_t k, const Play& play) {
    const Spot& spot = track[k].spot;
    const study::Box& all = play.solids().bounds();
    if (!all.from_above().grown(1).contains(spot) || spot.height < all.min.height - 10) return true;
    if (!track.stands(k) || on_ground_in_play(spot, play.plan())) return false;
    const auto ground = play.solids().ground_under({spot.x, spot.y, spot.height + 0.3});
    return ground && spot.height - *ground < 0.3;
}

}  // namespace

std::vector<Incident> times_stuck(const Story& story, const Track& track) {
    std::vector<Incident> incidents;
    for (std::size_t first = 0, last = 0; first < track.size(); first = ++last) {
        const auto stays = [&](const Spot& at) {
            return is_near({at.x, at.y, at.height / 2},
                           {track[first].spot.x, track[first].spot.y, track[first].spot.height / 2}, stuck_radius_m);
        };
        while (track[last].joined && stays(track[last + 1].spot)) ++last;
        const double seconds = track[last].t - track[first].t;
        if (seconds >= stuck_s && was_trying(story, track, first, last))
            incidents.push_back({story.member, track[(first + last) / 2].spot, track[last].t, seconds + 1, seconds});
    }
    return incidents;
}

std::vector<Incident> times_lost(const Story& story, const Track& track) {
    std::vector<Incident> incidents;
    for (const auto& [first, last] : loops_of(story, track)) {
        if (const auto trip = trip_of(story, track, first, last)) incidents.push_back(*trip);
    }
    return incidents;
}

std::vector<Incident> kills_from_camp(const Story& story, const Track& track) {
    constexpr double longest_s = 60;
    std::vector<Incident> incidents;
    for (const Deed& kill : story.deeds) {
        if (kill.kind != Deed::Kind::kill || std::isnan(kill.t)) continue;
        std::size_t k = track.at(kill.t);
        if (!is_near(track[k].spot, kill.spot, camp_radius_m)) continue;
        while (k > 0 && track[k - 1].joined && kill.t - track[k].t < longest_s &&
               is_near(track[k - 1].spot, kill.spot, camp_radius_m))
            --k;
        if (kill.t - track[k].t >= camp_s)
            incidents.push_back({story.member, kill.spot, kill.t, 5, kill.t - track[k].t});
    }
    return incidents;
}

std::vector<Incident> times_astray(const Story& story, const Track& track, const Play& play) {
    constexpr double every_s = 0.5;
    std::vector<Incident> incidents;
    const Track::Step* left = nullptr;
    Spot last_inside = track[0].spot;
    double seconds = 0;
    double next_t = -study::endless;
    for (std::size_t k = 0; k < track.size(); ++k) {
        if (track[k].t < next_t && track[k].joined) continue;
        next_t = track[k].t + every_s;
        const bool astray = is_astray(track, k, play);
        if (!astray && left == nullptr && track.stands(k)) last_inside = track[k].spot;
        seconds += astray ? every_s : 0;
        if (astray && left == nullptr) left = &track[k];
        if (left == nullptr || (track[k].joined && (astray || !track.stands(k)))) continue;
        // A long fall to a kill plane is a fall.
        const bool fell = !track[k].joined && !track.stands(k) && seconds < 3 * astray_s;
        if (seconds >= astray_s && !fell)
            incidents.push_back({story.member, last_inside, left->t + astray_s, 7, seconds});
        left = nullptr;
        seconds = 0;
    }
    return incidents;
}

std::vector<Incident> slow_frames(const Story& story, const Track& track) {
    constexpr double longest_reading_s = 1;
    if (story.frame_ms.empty()) return {};
    std::vector<double> values(story.frame_ms.size());
    std::ranges::transform(story.frame_ms, values.begin(), &Reading::value);
    const double limit_ms = std::max(slow_ms, 1.5 * study::median(values));
    std::vector<Incident> incidents;
    for (std::size_t k = 1; k < story.frame_ms.size(); ++k) {
        const Reading& reading = story.frame_ms[k];
        if (reading.value > limit_ms)
            incidents.push_back({story.member, track[track.at(reading.t)].spot, reading.t,
                                 std::min(reading.t - story.frame_ms[k - 1].t, longest_reading_s), reading.value});
    }
    return incidents;
}

}  // namespace footfall::findings
