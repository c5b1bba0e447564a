#include "analyzer/maps/survey.hpp"

#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::Box;
using study::Entry;

constexpr std::int64_t most_samples = 200'000;
constexpr std::size_t most_events = 50'000;
constexpr std::size_t places_for_a_fence = 4000;
/// Over this time, the top of a jump falls by more than `level_m`, and a walk doesn't.
constexpr double pace_s = 0.24;
constexpr double level_m = 0.2;

void for_each_run(std::span<const Entry* const> entries, const auto& visit) {
    for (const Entry* entry : entries) {
        for (const study::Seat& seat : entry->seats) {
            if (seat.actor->role == session::role::enemy) continue;
            for (const std::size_t run : seat.runs) visit(*entry->source, run);
        }
    }
}

void sample_run(const session::Run& run, const session::Frame& frame, Survey& survey) {
    const std::size_t first = survey.places.size();
    double due = -study::endless;
    for (std::size_t k = 0; k < run.extent.count; ++k) {
        const double t = run.time_of(k);
        if (t < due && t >= due - pace_s) continue;
        due = t + pace_s;
        if (const Spot spot = to_ground(frame, run.sample(k).place); !std::isnan(spot.y)) survey.places.push_back(spot);
    }
    const auto paces = std::span(survey.places).subspan(first);
    for (std::size_t k = 0; k < paces.size(); ++k) {
        const auto level_with = [&](std::size_t other) {
            return other >= paces.size() || std::abs(paces[other].height - paces[k].height) < level_m;
        };
        if (!run.extent.timed || (level_with(k - 1) && level_with(k + 1))) survey.standing.push_back(paces[k]);
    }
}

std::vector<Spot> event_places(std::span<const Entry* const> entries) {
    std::map<const study::Source*, std::set<session::ActorId>> trackless;
    for (const Entry* entry : entries) {
        for (const session::Actor* actor : entry->actors) {
            if (entry->runs.empty()) trackless[entry->source.get()].insert(actor->id);
        }
    }
    std::vector<Spot> places;
    for (const auto& of_source : trackless) {
        of_source.first->for_each_event({}, [&](const session::Event& event) {
            const Spot spot = to_ground(entries.front()->session->frame, event.place);
            if (!std::isnan(spot.y) && of_source.second.contains(event.actor)) places.push_back(spot);
        });
    }
    return places;
}

/// Three times as far out as the middle 96% of the places reach.
Box fence_around(std::span<const Spot> all) {
    std::vector<Spot> places;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / places_for_a_fence) places.push_back(all[i]);
    if (places.empty()) return {};
    Box middle;
    for (double Spot::* axis : {&Spot::x, &Spot::y, &Spot::height}) {
        std::ranges::sort(places, {}, axis);
        const std::size_t trimmed = places.size() < 5 ? 0 : std::max<std::size_t>(places.size() / 50, 1);
        middle.min.*axis = places[trimmed].*axis;
        middle.max.*axis = places[places.size() - 1 - trimmed].*axis;
    }
    const double margin = std::max(3 * study::distance(middle.min, middle.max), 100.0);
    return {{middle.min.x - margin, middle.min.y - margin, middle.min.height - margin},
            {middle.max.x + margin, middle.max.y + margin, middle.max.height + margin}};
}

}  // namespace

Survey make_survey(std::span<const Entry* const> entries) {
    const session::Frame& frame = entries.front()->session->frame;
    std::int64_t positions = 0;
    for (const Entry* entry : entries) positions += entry->positions;
    Survey survey;
    study::RunCursor cursor;
    std::int64_t seen = 0;
    for_each_run(entries, [&](const study::Source& source, std::size_t run) {
        if (seen++ % (1 + positions / most_samples) == 0) sample_run(cursor.fetch(source, run), frame, survey);
    });
    if (survey.standing.size() < survey.places.size() / 5) survey.standing = survey.places;
    const std::vector<Spot> events = event_places(entries);
    for (std::size_t i = 0; i < events.size(); i += 1 + events.size() / most_events) {
        survey.places.push_back(events[i]);
        survey.standing.push_back(events[i]);
    }

    survey.fence = fence_around(survey.places);
    const auto is_stray = [&](const Spot& spot) { return !survey.fence.contains(spot); };
    std::erase_if(survey.places, is_stray);
    std::erase_if(survey.standing, is_stray);
    const auto include = [&](const Spot& spot) {
        if (!is_stray(spot)) survey.bounds.include(spot);
    };
    std::ranges::for_each(events, include);
    // A run's box will do, unless it holds a stray.
    for_each_run(entries, [&](const study::Source& source, std::size_t run) {
        const session::RunExtent& extent = source.catalog().runs[run];
        const std::array corners{to_ground(frame, extent.min_corner()), to_ground(frame, extent.max_corner())};
        std::ranges::for_each(corners, include);
        if (std::ranges::none_of(corners, is_stray)) return;
        for (const session::Sample& sample : cursor.fetch(source, run).samples())
            include(to_ground(frame, sample.place));
    });
    return survey;
}

}  // namespace footfall::maps
