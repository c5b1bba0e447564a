#include "analyzer/maps/plan.hpp"

#include "analyzer/maps/outlines.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

constexpr double cells_across = 1000;
/// Bounds time and memory on a level with very many layers: its cells grow instead.
constexpr double max_crossings = 30e6;

Rect bounds_of(const Facet& facet) {
    Rect bounds;
    for (const Spot& corner : facet.corners) bounds.include(corner);
    return bounds;
}

double cell_for(std::span<const Facet> facets, const Rect& area) {
    double covered_m2 = 0;
    for (const Facet& facet : facets) {
        const auto& [a, b, c] = facet.corners;
        const double facet_m2 = std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
        covered_m2 += std::min(facet_m2, area.width() * area.depth());
    }
    return std::max({area.longer_side() / cells_across, std::sqrt(covered_m2 / max_crossings), 1e-3});
}

void find_patches(Plan& plan, std::span<const Facet> facets, const Rect& area, std::span<const Spot> in_play) {
    plan.lattice = Lattice::covering(area, cell_for(facets, area));
    plan.patches = find_play_space(find_gaps(facets, plan.lattice), in_play);
    Rect middles;
    for (std::size_t row = 0; row < plan.lattice.rows; ++row) {
        for (std::size_t column = 0; column < plan.lattice.columns; ++column) {
            if (!plan.patches[row * plan.lattice.columns + column].open()) continue;
            middles.include(Spot{plan.lattice.x_of(column), plan.lattice.y_of(row)});
        }
    }
    plan.bounds = middles.grown(plan.lattice.cell_m / 2);
}

}  // namespace

Plan make_plan(std::shared_ptr<const session::Level> level, const session::Frame& frame,
               std::span<const Spot> visited) {
    const std::vector<Facet> facets = facets_of(*level, frame);
    std::vector<Spot> marked;
    for (const session::Marker& marker : level->markers) marked.push_back(to_ground(frame, marker.place));
    const std::span<const Spot> in_play = marked.empty() ? visited : marked;

    Plan plan{.level = std::move(level)};
    Rect area;
    for (const Facet& facet : facets) {
        if (facet.surface != Surface::sky && facet.normal.height > 0) area.include(bounds_of(facet));
    }
    if (!area.empty()) find_patches(plan, facets, area, in_play);
    // Far scenery can leave the play space a corner of the lattice.
    if (!plan.bounds.empty() && plan.bounds.longer_side() < 0.6 * area.longer_side()) {
        find_patches(plan, facets, plan.bounds.grown(2 * plan.lattice.cell_m), in_play);
    }
    plan.outlines = trace_outlines(plan, facets);
    for (const session::Picture& picture : plan.level->pictures) {
        plan.bounds.include(to_ground(frame, picture.min));
        plan.bounds.include(to_ground(frame, picture.max));
    }
    return plan;
}

}  // namespace footfall::maps
