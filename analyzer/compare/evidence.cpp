#include "analyzer/compare/evidence.hpp"

#include "analyzer/maps/smoothing.hpp"
#include "analyzer/study/events.hpp"
#include "analyzer/study/workers.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::compare {
namespace {

using maps::LayerKind;

constexpr double radii_across = 24;
constexpr double cells_a_radius = 1.6;

maps::Grid grid_for(const maps::Rect& region) {
    const double radius_m = std::sqrt(region.width() * region.depth()) / radii_across;
    return {maps::Lattice::covering(region.grown(radius_m), radius_m / cells_a_radius), radius_m};
}

std::optional<std::size_t> cell_of(const maps::Spot& spot, const maps::Stack& stack, const maps::Lattice& lattice) {
    const auto slice = stack.slice_of(spot);
    const auto cell = lattice.cell_at(stack.canvas.flatten(spot));
    return slice && cell ? std::optional(*slice * lattice.cells() + *cell) : std::nullopt;
}

void count_events(Evidence& evidence, const Groups& groups, std::size_t side, const study::View& view,
                  const maps::Stack& stack) {
    const study::Selection& selection = groups.sides[side];
    const maps::Layer layer(selection, view);
    for (const maps::Dot& dot : layer.dots()) {
        if (const auto cell = cell_of(dot.spot, stack, evidence.grid.lattice))
            evidence
                .raw[groups.tester_of[side][static_cast<std::size_t>(dot.member - selection.members.data())]][*cell] +=
                static_cast<float>(dot.amount);
    }
    if (view.layer != session::kind::death || view.end != study::End::actor) return;
    evidence.falls.resize(evidence.raw.front().size());
    study::for_each_event(selection, {session::kind::death}, [&](const study::Happening& death) {
        if (const auto cell = cell_of(death.spot, stack, evidence.grid.lattice); cell && death.field("cause") == "fall")
            ++evidence.falls[*cell];
    });
}

std::vector<float> measure(const Evidence& evidence, const Tester& tester, const study::View& view,
                           const maps::Stack& stack) {
    const bool presence = evidence.layer == LayerKind::presence;
    // Other layers look within two radii of a cell, which would be wider than the smoothing of an amount.
    const maps::Grid grid{evidence.grid.lattice, presence ? 0 : evidence.grid.radius_m / 2};
    std::vector<float> values;
    for (const maps::Heat& heat : presence ? maps::tally_presence(tester.own, stack, grid)
                                           : maps::Layer(tester.own, view).measure(stack, grid).heats)
        values.insert(values.end(), heat.values.begin(), heat.values.end());
    return values;
}

std::vector<float> smoothed(std::vector<float> values, const maps::Grid& grid) {
    const maps::Walls none(grid.lattice);
    for (auto slice = values.begin(); slice != values.end();
         slice += static_cast<std::ptrdiff_t>(grid.lattice.cells())) {
        maps::Heat heat{grid.lattice, {slice, slice + static_cast<std::ptrdiff_t>(grid.lattice.cells())}};
        maps::smooth(heat, grid.radius_m, none);
        std::ranges::copy(heat.values, slice);
    }
    return values;
}

}  // namespace

Values with_gaps_filled(Values values) {
    for (std::size_t column = 0; column < values.front().size(); ++column) {
        double sum = 0;
        double count = 0;
        for (const std::vector<float>& row : values) {
            sum += std::isnan(row[column]) ? 0 : row[column];
            count += std::isnan(row[column]) ? 0 : 1;
        }
        for (std::vector<float>& row : values) {
            if (std::isnan(row[column])) row[column] = static_cast<float>(sum / std::max(count, 1.0));
        }
    }
    return values;
}

Evidence gather_evidence(const Groups& groups, const study::View& view, const maps::Scene& scene) {
    Evidence evidence{.layer = scene.layer, .grid = grid_for(scene.region)};
    const std::size_t testers = groups.testers.size();
    evidence.raw.assign(testers,
                        std::vector<float>(evidence.grid.lattice.cells() * scene.sides.front().stack.slices.size()));
    evidence.smooth.resize(testers);
    const bool of_events = scene.layer == LayerKind::events || scene.layer == LayerKind::balance;
    for (std::size_t side = 0; of_events && side < 2; ++side)
        count_events(evidence, groups, side, view, scene.sides[side].stack);
    study::for_each_job(testers, 40, [&](std::size_t index) {
        const Tester& tester = groups.testers[index];
        study::check(tester.own.stop);
        if (!of_events) evidence.raw[index] = measure(evidence, tester, view, scene.sides[tester.side].stack);
        if (maps::is_amount(scene.layer)) evidence.smooth[index] = smoothed(evidence.raw[index], evidence.grid);
    });
    if (!maps::is_amount(scene.layer)) evidence.smooth = with_gaps_filled(evidence.raw);
    return evidence;
}

}  // namespace footfall::compare
