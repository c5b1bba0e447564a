#include "analyzer/charts/dashboard.hpp"

#include <fmt/core.h>

#include "analyzer/maps/captions.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::charts {
namespace {

using study::Amounts;
using study::Breakdown;
using study::WeaponUse;
using Sides = std::span<const Breakdown>;
namespace key = study::key;

constexpr std::size_t most_rows = 10;
constexpr double most_bins = 20;

/// The greatest first.
Bars rows(Bars bars, Sides sides, const std::function<Amounts(const Breakdown&)>& amounts_of) {
    std::vector<Amounts> groups;
    Amounts totals;
    for (const Breakdown& side : sides) {
        for (const auto& [name, amount] : groups.emplace_back(amounts_of(side))) totals[name] += amount;
    }
    for (const auto& [name, total] : totals) bars.categories.push_back({name, name});
    std::ranges::stable_sort(bars.categories, std::greater{},
                             [&](const Bars::Category& category) { return totals[category.value]; });
    if (totals.size() > most_rows) bars.title += fmt::format(" (top {} of {})", most_rows, totals.size());
    bars.categories.resize(std::min(totals.size(), most_rows));
    for (Amounts& group : groups) {
        std::ranges::transform(bars.categories, std::back_inserter(bars.groups.emplace_back()),
                               [&](const Bars::Category& category) { return group[category.value]; });
    }
    return bars;
}

Bars histogram(Bars bars, Sides sides, const std::function<std::vector<double>(const Breakdown&)>& seconds_of) {
    std::vector<std::vector<double>> groups;
    double longest = -1;
    for (const Breakdown& side : sides) {
        for (const double seconds : groups.emplace_back(seconds_of(side))) longest = std::max(longest, seconds);
    }
    if (longest < 0) return bars;
    const double bin_s = study::round_duration_up(longest / most_bins);
    const auto bins = static_cast<std::size_t>(longest / bin_s) + 1;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const double from = static_cast<double>(bin) * bin_s;
        bars.categories.push_back({study::clock_text(from), study::range_text({from, from + bin_s})});
    }
    for (const std::vector<double>& group : groups) {
        std::vector<double>& counts = bars.groups.emplace_back(bins);
        for (const double seconds : group) {
            if (!std::isnan(seconds)) ++counts[static_cast<std::size_t>(std::max(seconds, 0.0) / bin_s)];
        }
    }
    bars.histogram = true;
    return bars;
}

std::vector<Bars> weapon_charts(Sides sides) {
    const auto chart = [&](const char* title, const char* unit, double (*measure)(const WeaponUse&)) {
        Bars bars = rows({.title = title, .unit = unit, .key = key::weapon}, sides, [&](const Breakdown& side) {
            Amounts amounts;
            for (const auto& [weapon, use] : side.weapons) {
                if (const double amount = measure(use); std::isfinite(amount) && use.shots + amount > 0)
                    amounts[weapon] = amount;
            }
            return amounts;
        });
        const auto all_zero = [](const std::vector<double>& group) {
            return std::ranges::count(group, 0.0) == std::ssize(group);
        };
        if (std::ranges::all_of(bars.groups, all_zero)) bars.categories.clear();
        return bars;
    };
    using Use = const WeaponUse&;
    return {chart("Shots", "", [](Use use) { return use.shots; }),
            chart("Accuracy", "%", [](Use use) { return 100 * use.hits / use.shots; }),
            chart("Damage", "", [](Use use) { return use.damage; }),
            chart("Kills", "", [](Use use) { return use.kills; }),
            chart("Time held", Bars::seconds, [](Use use) { return use.held_s; }),
            chart("Median kill distance", " m", [](Use use) {
                return use.kill_distances_m.empty() ? session::unlogged : study::median(use.kill_distances_m);
            })};
}

}  // namespace

Dashboard make_dashboard(Sides sides, const std::string& kind) {
    return {
        .weapons = weapon_charts(sides),
        .causes = rows({.title = "Causes of death", .key = "cause"}, sides, &Breakdown::causes),
        .lifetimes = histogram({.title = "Lifetimes", .key = key::after_spawn}, sides, &Breakdown::lifetimes_s),
        .events = histogram({.title = maps::layer_title(maps::layer_of_events(kind)) + " over time", .key = key::time},
                            sides, &Breakdown::times_s),
        .states = rows({.title = "Time in each movement state", .unit = Bars::seconds, .key = key::state}, sides,
                       &Breakdown::state_s),
        .zones =
            rows({.title = "Time in each zone", .unit = Bars::seconds, .key = key::zone}, sides, &Breakdown::zone_s)};
}

}  // namespace footfall::charts
