#include "analyzer/compare/regions.hpp"

#include <numeric>

namespace footfall::compare {
namespace {

/// A region reaches to where the difference, and the evidence for it, have fallen to these shares of its peak's.
constexpr float least_difference = 0.2F;
constexpr float least_t = 0.4F;

/// Adds to `cells` each neighbour of one of them that isn't taken and that `joins` it, until there are no more.
void spread(std::vector<std::size_t>& cells, const maps::Lattice& lattice, std::vector<bool>& taken,
            const auto& joins) {
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const std::size_t cell = cells[next];
        const std::size_t column = cell % lattice.columns;
        const std::size_t row = cell % lattice.cells() / lattice.columns;
        for (const auto& [inside, other] :
             {std::pair(column > 0, cell - 1), std::pair(column + 1 < lattice.columns, cell + 1),
              std::pair(row > 0, cell - lattice.columns), std::pair(row + 1 < lattice.rows, cell + lattice.columns)}) {
            if (!inside || taken[other] || !joins(cell, other)) continue;
            taken[other] = true;
            cells.push_back(other);
        }
    }
}

/// It takes the skirt that slopes away from the region too, which is only the region's own smoothing.
std::vector<std::size_t> grow(std::size_t peak, const Contrast& contrast, const maps::Lattice& lattice,
                              std::vector<bool>& taken) {
    const auto share = [&](std::size_t cell) { return contrast.difference[cell] / contrast.difference[peak]; };
    std::vector<std::size_t> cells{peak};
    taken[peak] = true;
    spread(cells, lattice, taken, [&](std::size_t /*from*/, std::size_t to) {
        return share(to) >= least_difference && contrast.t(to) / contrast.t(peak) >= least_t;
    });
    std::vector<std::size_t> skirt = cells;
    spread(skirt, lattice, taken,
           [&](std::size_t from, std::size_t to) { return share(to) > 0 && share(to) <= share(from); });
    return cells;
}

/// An amount adds up over the cells. Reach is taken at the peak, and the others are averaged.
float value_within(std::span<const std::size_t> cells, const std::vector<float>& raw, maps::LayerKind layer) {
    float sum = 0;
    float count = 0;
    for (const std::size_t cell : cells) {
        sum += std::isnan(raw[cell]) ? 0 : raw[cell];
        count += std::isnan(raw[cell]) ? 0.0F : 1.0F;
    }
    if (layer == maps::LayerKind::reach) return raw[cells.front()];
    return maps::is_amount(layer) ? sum : sum / count;
}

/// The 95% interval of B less A in one value for each tester, if there are enough of them for one.
std::optional<study::Range> interval_of(const Groups& groups, const Values& one_each) {
    const auto [a, b] = means_of(groups, one_each, 0);
    if (!Design::of(groups.units).can_prove() || std::isnan(b - a)) return {};
    const Contrast alone = contrast(groups.units, with_gaps_filled(one_each), {});
    const double margin = alone.critical() * alone.error.front();
    return study::Range{b - a - margin, b - a + margin};
}

Region measure(std::span<const std::size_t> cells, const Contrast& contrast, const Evidence& evidence,
               const Groups& groups) {
    const std::size_t peak = cells.front();
    Region region{
        .slice = evidence.slice_of(peak), .peak = evidence.middle_of(peak), .more = contrast.difference[peak] > 0};
    const maps::Lattice& lattice = evidence.grid.lattice;
    std::vector<bool> inside(lattice.cells());
    for (const std::size_t cell : cells) inside[cell % lattice.cells()] = true;
    region.outline = maps::trace_region(lattice, [&](std::size_t cell) { return inside[cell]; });

    Values own(groups.testers.size());
    float total = 0;
    for (std::size_t tester = 0; tester < own.size(); ++tester) {
        const float value = value_within(cells, evidence.raw[tester], evidence.layer);
        own[tester] = {value};
        total += value;
        if (!std::isnan(value) && (value != 0 || evidence.layer == maps::LayerKind::statistic))
            ++region.testers[groups.testers[tester].side];
    }
    region.per_tester = means_of(groups, own, 0);
    region.interval = interval_of(groups, own);
    region.falls = !evidence.falls.empty() && value_within(cells, evidence.falls, evidence.layer) > 0.8F * total;
    return region;
}

}  // namespace

std::array<double, 2> means_of(const Groups& groups, const Values& values, std::size_t column) {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    for (std::size_t tester = 0; tester < values.size(); ++tester) {
        if (std::isnan(values[tester][column])) continue;
        sums[groups.testers[tester].side] += values[tester][column];
        ++counts[groups.testers[tester].side];
    }
    return {sums[0] / counts[0], sums[1] / counts[1]};
}

std::vector<Region> regions_around(std::span<const std::size_t> peaks, const Contrast& contrast,
                                   const Evidence& evidence, const Groups& groups, std::size_t most) {
    std::vector<Region> regions;
    std::vector<bool> taken(contrast.difference.size());
    for (const std::size_t peak : peaks) {
        if (regions.size() == most) break;
        if (taken[peak] || contrast.difference[peak] == 0) continue;
        const std::vector<std::size_t> cells = grow(peak, contrast, evidence.grid.lattice, taken);
        Region region = measure(cells, contrast, evidence, groups);
        // Smoothing alone can make a difference where the data has none.
        if (region.testers == std::array<std::size_t, 2>{} ||
            (region.per_tester[1] > region.per_tester[0]) != region.more)
            continue;
        if (contrast.maxima.size() > 1)
            region.p = std::transform_reduce(cells.begin(), cells.end(), 1.0, std::ranges::min,
                                             [&](std::size_t cell) { return contrast.p(cell); });
        regions.push_back(std::move(region));
    }
    return regions;
}

}  // namespace footfall::compare
