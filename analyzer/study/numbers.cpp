#include "analyzer/study/numbers.hpp"

#include <algorithm>

#include "analyzer/study/events.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::study {
namespace {

using session::Reading;
using Visit = std::function<void(std::size_t, std::span<const Measurement>)>;
using Batch = std::vector<Measurement>;

void for_each_series(const Selection& selection, const auto& visit) {
    for (const Selection::Part& part : selection.parts) {
        part.source->for_each_series([&](const session::SeriesRun& run) {
            if (const auto member = part.members.find(run.actor); member != part.members.end())
                visit(run, part.source->catalog().names[run.name], &selection.members[member->second]);
        });
    }
}

/// Readings may come faster or slower than samples, so each sample's time is cut at every reading within it.
void measure_series(const Stretch& stretch, std::span<const Reading> readings, Batch& batch) {
    for (std::size_t k = 0; k < stretch.count; ++k) {
        if (stretch.kept[k] == 0 || !stretch.joined(k)) continue;
        const double end = stretch.t[k] + stretch.gap_s[k];
        auto reading = std::ranges::upper_bound(readings, stretch.t[k], {}, &Reading::t);
        if (reading != readings.begin()) --reading;
        for (; reading != readings.end() && reading->t < end; ++reading) {
            const Range held{std::max(reading->t, stretch.t[k]),
                             reading + 1 == readings.end() ? end : std::min((reading + 1)->t, end)};
            const auto& times = stretch.member->track_times;
            const double seconds = times ? times->overlap(held) : held.length();
            if (seconds > 1e-6) batch.push_back({stretch.spot(k), reading->value, seconds});
        }
    }
}

/// Returns whether any member logged the number.
bool measure_logged(const Selection& selection, const std::string& number, std::size_t workers, const Visit& visit) {
    std::vector<std::vector<session::SeriesRun>> logged(selection.members.size());
    bool any = false;
    for_each_series(selection, [&](const session::SeriesRun& run, const std::string& name, const Member* member) {
        if (name != number) return;
        logged[static_cast<std::size_t>(member - selection.members.data())].push_back(run);
        any = true;
    });
    in_parallel(any ? workers : 0, [&](std::size_t worker) {
        TrackReader reader(selection, {.motion = true});
        Batch batch;
        for (std::size_t member = worker; member < logged.size(); member += workers) {
            std::vector<Reading> readings;
            for (const session::SeriesRun& run : logged[member])
                std::ranges::copy(run.readings(), std::back_inserter(readings));
            std::ranges::stable_sort(readings, {}, &Reading::t);
            if (readings.empty()) continue;
            reader.read(selection.members[member], [&](const Stretch& stretch) {
                batch.clear();
                measure_series(stretch, readings, batch);
                visit(worker, batch);
            });
        }
    });
    return any;
}

void measure_speed(const Selection& selection, std::size_t workers, const Visit& visit) {
    if (!is_timed(selection)) throw ViewError("these sessions have no times, so they have no speeds");
    in_parallel(workers, [&](std::size_t worker) {
        Batch batch(session::run_capacity);
        for_each_stretch(selection, {.motion = true}, worker, workers, [&](const Stretch& stretch) {
            std::size_t count = 0;
            for (std::size_t k = 0; k < stretch.count; ++k) {
                if (stretch.weight[k] > 0 && stretch.joined(k))
                    batch[count++] = {stretch.spot(k), stretch.speed(k), stretch.weight[k]};
            }
            visit(worker, std::span(batch).first(count));
        });
    });
}

}  // namespace

std::string for_each_measurement(const Selection& selection, const std::string& number, End end, std::size_t workers,
                                 const Visit& visit) {
    if (measure_logged(selection, number, workers, visit)) return number.ends_with("_ms") ? "ms" : "";
    if (number == speed_number) {
        measure_speed(selection, workers, visit);
        return "m/s";
    }
    const std::vector<std::string> known = numbers_of(selection);
    if (std::ranges::find(known, number) == known.end())
        throw ViewError("there is no number '" + number + "' in these sessions; there is " + listed(known, 30) +
                        did_you_mean(number, known));
    const std::size_t dot = number.rfind('.');
    const std::string field = number.substr(dot + 1);
    for_each_event(selection, {number.substr(0, dot), end}, [&](const Happening& happening) {
        if (const auto value = happening.number(field)) visit(0, std::array{Measurement{happening.spot, *value, 1}});
    });
    return field == "distance" ? "m" : "";
}

std::vector<std::string> numbers_of(const Selection& selection) {
    Values along_tracks{speed_number};
    for_each_series(selection, [&](const session::SeriesRun& /*run*/, const std::string& name,
                                   const Member* /*member*/) { along_tracks.insert(name); });
    std::set<std::pair<std::string_view, std::string_view>> of_events;
    for_each_distinct_event(selection, [&](const session::Event& event, std::size_t member) {
        const session::Dictionary& names = selection.members[member].catalog().names;
        const std::string_view kind = names[event.kind];
        if (!std::isnan(event.value)) of_events.insert({kind, "value"});
        if (!std::isnan(event.other_place[0])) of_events.insert({kind, "distance"});
        for (const session::Field& field : event.fields) {
            if (std::holds_alternative<double>(field.value)) of_events.insert({kind, names[field.name]});
        }
    });
    std::vector<std::string> numbers(along_tracks.begin(), along_tracks.end());
    numbers.reserve(numbers.size() + of_events.size());
    for (const auto& [kind, field] : of_events) numbers.push_back(std::string(kind).append(".").append(field));
    return numbers;
}

}  // namespace footfall::study
