#include "analyzer/compare/measures.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "analyzer/maps/lattice.hpp"
#include "analyzer/study/hits.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"
#include "analyzer/study/zones.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::compare {
namespace {

using Topic = Measure::Topic;
using Counts = std::map<std::string, double>;

constexpr double patch_m = 2;
constexpr std::size_t most_of_a_topic = 12;

/// What one tester did.
struct Record {
    std::map<const study::Member*, double> goals_s;  ///< For each run that was finished, how long it took.
    std::map<std::string, std::map<const study::Member*, double>> checkpoints_s;
    Counts deaths;  ///< By cause.
    Counts shots;   ///< By weapon, as are the hits.
    Counts hits;
    Counts zones_s;
    double all_deaths = 0;
    double all_shots = 0;
    double jumps = 0;  ///< Those with an outcome.
    double failed_jumps = 0;
    double alive_s = 0;
    double covered_m2 = 0;
    study::Hits hits_seen;

    void add(const study::Happening& event) {
        const std::string& kind = event.kind();
        if (kind == session::kind::goal) goals_s.try_emplace(event.member, event.time_s());
        if (kind == session::kind::checkpoint)
            checkpoints_s[study::or_unnamed(event.field("name"))].try_emplace(event.member, event.time_s());
        if (kind == session::kind::hit && hits_seen.is_new_shot(event)) ++hits[event.weapon()];
        if (kind == session::kind::shot) {
            ++all_shots;
            if (!event.weapon().empty()) ++shots[event.weapon()];
        } else if (kind == session::kind::death) {
            ++all_deaths;
            if (const std::string cause = event.field("cause"); !cause.empty()) ++deaths[cause];
        } else if (const std::string outcome = kind == session::kind::jump ? event.field("outcome") : "";
                   !outcome.empty() && outcome != "unfinished" && outcome != "killed") {
            ++jumps;
            failed_jumps += outcome == "fell" ? 1 : 0;
        }
    }
};

void follow_tracks(Record& record, const study::Selection& own, const study::Zones& zones) {
    std::unordered_set<std::uint64_t> patches;
    std::uint64_t last = 0;
    study::for_each_stretch(own, {.heights = true}, [&](const study::Stretch& stretch) {
        for (std::size_t k = 0; k < stretch.count; ++k) {
            if (stretch.kept[k] == 0) continue;
            if (stretch.timed) record.alive_s += stretch.weight[k];
            const auto along = [&](std::size_t axis, double size_m) {
                return static_cast<std::uint64_t>(maps::Lattice::cell_along(stretch.axes[axis][k], size_m)) & 0xFFFFFFU;
            };
            const std::uint64_t patch = along(0, patch_m) << 32U | along(1, patch_m);
            if (std::exchange(last, patch) != patch || patches.empty()) patches.insert(patch);
        }
        if (!stretch.timed) return;
        for (const auto& [name, boxes] : zones) record.zones_s[name] += seconds_within(boxes, stretch);
    });
    record.covered_m2 = static_cast<double>(patches.size()) * patch_m * patch_m;
}

double count_in(const Counts& counts, const std::string& name) {
    const auto found = counts.find(name);
    return found == counts.end() ? 0 : found->second;
}

class Table {
public:
    explicit Table(const Groups& groups) : groups_(groups), records_(groups.testers.size()) {
        std::array<study::Zones, 2> zones;
        for (const std::size_t side : {0U, 1U}) {
            const study::Selection& selection = groups.sides[side];
            zones[side] = zones_of(selection);
            study::for_each_event(selection, {.lenient = true}, [&](const study::Happening& event) {
                records_[groups.tester_of[side][static_cast<std::size_t>(event.member - selection.members.data())]].add(
                    event);
            });
        }
        study::for_each_job(records_.size(), 40, [&](std::size_t index) {
            follow_tracks(records_[index], groups.testers[index].own, zones[groups.testers[index].side]);
        });
    }

    std::vector<Measure> take() {
        if (groups_.ends_at_goal) add_runs();
        add_funnel();
        add(Topic::deaths, "Deaths", "", [](const Record& record, auto&) { return record.all_deaths; });
        add_each(Topic::deaths, &Record::deaths, "Deaths by {}", "",
                 [](const Record& record, const std::string& cause) { return count_in(record.deaths, cause); });
        add(Topic::movement, "Jumps that succeeded", "%",
            [](const Record& record, auto&) { return 100 * (1 - record.failed_jumps / record.jumps); });
        if (any(&Record::all_deaths))
            add(Topic::movement, "Time alive per life", "s",
                [](const Record& record, double runs) { return record.alive_s / (record.all_deaths + runs); });
        add(Topic::movement, "Ground covered", "m²", [](const Record& record, auto&) { return record.covered_m2; });
        add_each(Topic::zones, &Record::zones_s, "Time at {}", "s",
                 [](const Record& record, const std::string& zone) { return count_in(record.zones_s, zone); });
        add_each(Topic::weapon_use, &Record::shots, "Share of shots: {}", "%",
                 [](const Record& record, const std::string& weapon) {
                     return 100 * count_in(record.shots, weapon) / record.all_shots;
                 });
        if (std::ranges::any_of(records_, [](const Record& record) { return !record.hits.empty(); })) {
            add_each(Topic::accuracy, &Record::shots, "Accuracy: {}", "%",
                     [](const Record& record, const std::string& weapon) {
                         return count_in(record.shots, weapon) == 0
                                    ? NAN
                                    : std::min(100 * count_in(record.hits, weapon) / count_in(record.shots, weapon),
                                               100.0);
                     });
        }
        return std::move(measures_);
    }

private:
    [[nodiscard]] bool any(double Record::* part) const {
        return std::ranges::any_of(records_, [&](const Record& record) { return record.*part > 0; });
    }

    /// `value` gets a tester's record and how many sessions they played. A measure that nobody has is left out.
    void add(Topic topic, std::string name, const char* unit, const auto& value) {
        Measure measure{topic, std::move(name), unit, std::vector<float>(records_.size())};
        for (std::size_t index = 0; index < records_.size(); ++index) {
            const auto runs = static_cast<double>(groups_.testers[index].own.members.size());
            measure.values[index] = static_cast<float>(value(records_[index], runs));
        }
        if (topic == Topic::run || std::ranges::any_of(measure.values, [](float one) { return one > 0; }))
            measures_.push_back(std::move(measure));
    }

    /// One measure for each of the commonest names.
    void add_each(Topic topic, Counts Record::* part, fmt::format_string<const std::string&> title, const char* unit,
                  const auto& value) {
        Counts totals;
        for (const Record& record : records_) {
            for (const auto& [name, count] : record.*part) totals[name] -= count;
        }
        for (const std::string& name : in_order(totals))
            add(topic, fmt::format(title, name), unit,
                [&](const Record& record, auto&) { return value(record, name); });
    }

    static std::vector<std::string> in_order(const Counts& keys) {
        std::vector<std::string> names(keys.size());
        std::ranges::transform(keys, names.begin(), &Counts::value_type::first);
        std::ranges::stable_sort(names, {}, [&](const std::string& name) { return keys.at(name); });
        names.resize(std::min(names.size(), most_of_a_topic));
        return names;
    }

    /// An unfinished run counts as the longest of all, so that giving up early never looks quick.
    void add_runs() {
        add(Topic::run, "Runs finished", "%",
            [](const Record& record, double runs) { return 100 * static_cast<double>(record.goals_s.size()) / runs; });
        double longest_s = 0;
        std::int64_t unfinished = 0;
        for (std::size_t index = 0; index < records_.size(); ++index) {
            const std::vector<study::Member>& runs = groups_.testers[index].own.members;
            for (const study::Member& run : runs) longest_s = std::max(longest_s, run.entry->length_s);
            unfinished += std::ssize(runs) - std::ssize(records_[index].goals_s);
        }
        const std::string note = unfinished == 0 ? ""
                                                 : fmt::format(" ({} unfinished, counted as {})", unfinished,
                                                               study::duration_text(longest_s));
        add(Topic::run, "Time to the goal" + note, "s", [&](const Record& record, double runs) {
            double total_s = (runs - static_cast<double>(record.goals_s.size())) * longest_s;
            for (const auto& [run, seconds] : record.goals_s) total_s += seconds;
            return total_s / runs;
        });
    }

    /// Checkpoints go in the order that they were first reached.
    void add_funnel() {
        Counts earliest_s;
        for (const Record& record : records_) {
            for (const auto& [name, runs] : record.checkpoints_s) {
                for (const auto& [run, seconds] : runs)
                    earliest_s[name] = std::min(earliest_s.try_emplace(name, study::endless).first->second, seconds);
            }
        }
        for (const std::string& name : in_order(earliest_s)) {
            add(Topic::funnel, "Reached " + name, "%", [&](const Record& record, double runs) {
                return record.checkpoints_s.contains(name)
                           ? 100 * static_cast<double>(record.checkpoints_s.at(name).size()) / runs
                           : 0;
            });
        }
    }

    const Groups& groups_;
    std::vector<Record> records_;
    std::vector<Measure> measures_;
};

}  // namespace

std::vector<Measure> take_measures(const Groups& groups) { return Table(groups).take(); }

}  // namespace footfall::compare
