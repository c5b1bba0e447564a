#include "analyzer/compare/verdict.hpp"

#include <fmt/core.h>

#include <numeric>

#include "analyzer/compare/sentences.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::compare {
namespace {

constexpr double floor_share = 0.1;
constexpr std::size_t most_regions = 12;
constexpr std::size_t most_seen = 3;
/// A true change this many standard errors past the critical value is found four times in five.
constexpr double power_margin = 0.84;

/// The cells where anyone has anything, in the order of a score, highest first.
std::vector<std::size_t> ranked(std::size_t cells, const auto& score) {
    std::vector<std::pair<float, std::size_t>> scored;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        if (const float value = score(cell); value > 0) scored.emplace_back(-value, cell);
    }
    std::ranges::sort(scored);
    std::vector<std::size_t> order(scored.size());
    std::ranges::transform(scored, order.begin(), &std::pair<float, std::size_t>::second);
    return order;
}

/// Every tester on their own, with no test: only to rank what was seen.
std::vector<Region> largest_differences(const Groups& groups, const Evidence& evidence) {
    std::vector<Unit> alone(groups.testers.size());
    for (std::size_t tester = 0; tester < alone.size(); ++tester) alone[tester][groups.testers[tester].side] = {tester};
    const Contrast seen = contrast(alone, evidence.smooth, {.permutations = 1, .floor_share = 10 * floor_share});
    const auto peaks = ranked(seen.difference.size(), [&](std::size_t cell) { return std::abs(seen.t(cell)); });
    std::vector<Region> regions = regions_around(peaks, seen, evidence, groups, most_seen);
    for (Region& region : regions) region.interval.reset();
    return regions;
}

std::string what_could_be_missed(const Contrast& test, const Evidence& evidence, const Sentences& sentences) {
    std::vector<float> mean(test.error.size());
    for (const std::vector<float>& own : evidence.smooth) {
        for (std::size_t cell = 0; cell < mean.size(); ++cell)
            mean[cell] += std::abs(own[cell]) / static_cast<float>(evidence.smooth.size());
    }
    const auto busiest = static_cast<std::size_t>(std::ranges::max_element(mean) - mean.begin());
    if (mean[busiest] == 0) return "Neither side has any of this layer's data.";
    return fmt::format(
        "That is no proof that nothing changed. Where the map is highest, {}, a change of up to about {:.0f}% could "
        "have been missed.",
        sentences.place(evidence.middle_of(busiest), evidence.slice_of(busiest)),
        100 * (test.critical() + power_margin) * test.error[busiest] / mean[busiest]);
}

std::string how_many_it_takes(const Design& design) {
    Design grown = design;
    std::size_t more = 0;
    for (; !grown.can_prove(); ++more) grown.unpaired = {grown.unpaired[0] + 1, grown.unpaired[1] + 1};
    return fmt::format(
        "It takes at least 4 testers a side who play apart, or 6 who each play both. {} on each side would make a "
        "verdict possible.",
        study::counted(static_cast<std::int64_t>(more), "more new tester"));
}

}  // namespace

Verdict judge(const Groups& groups, const study::View& view, const maps::Scene& scene) {
    if (scene.layer == maps::LayerKind::none)
        throw study::ViewError("a comparison needs a layer, such as presence or death");
    const Evidence evidence = gather_evidence(groups, view, scene);
    const Sentences sentences(groups, view, scene);
    const Design design = Design::of(groups.units);
    Verdict verdict{.headline = "Too few testers for proof"};
    if (design.can_prove()) {
        const Contrast test =
            contrast(groups.units, evidence.smooth, {.floor_share = floor_share, .stop = groups.sides[0].stop});
        const double critical = test.critical();
        const auto peaks = ranked(test.error.size(), [&](std::size_t cell) {
            return std::abs(test.t(cell)) > critical ? std::abs(test.difference[cell]) : 0;
        });
        verdict.regions = regions_around(peaks, test, evidence, groups, most_regions);
        verdict.outcome = verdict.regions.empty() ? Outcome::no_clear_change : Outcome::changed;
        verdict.headline = verdict.regions.empty()
                               ? "No clear change"
                               : fmt::format("Changed in {}", study::counted(std::ssize(verdict.regions), "place"));
        if (verdict.regions.empty()) verdict.notes.push_back(what_could_be_missed(test, evidence, sentences));
        verdict.method = fmt::format(
            "Each tester's map, at a scale of {} m, under {}{} ways of dealing the testers to A and B. A map with no "
            "true change is called changed 1 time in 20.",
            study::short_number(evidence.grid.radius_m),
            design.arrangements() <= static_cast<double>(test.maxima.size()) ? "all " : "",
            study::with_commas(std::ssize(test.maxima)));
    } else {
        verdict.notes.push_back(how_many_it_takes(design));
    }
    if (verdict.regions.empty()) verdict.seen = largest_differences(groups, evidence);
    for (auto* regions : {&verdict.regions, &verdict.seen}) {
        for (Region& region : *regions) sentences.describe(region, regions == &verdict.regions);
    }
    verdict.notes.insert(verdict.notes.end(), groups.notes.begin(), groups.notes.end());
    return verdict;
}

}  // namespace footfall::compare
