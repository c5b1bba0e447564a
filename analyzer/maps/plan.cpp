#include "analyzer/maps/plan.hpp"

#include "analyzer/maps/floors.hpp"
#include "analyzer/maps/play_space.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

constexpr double most_cells_across = 1300;
/// Bounds time and memory on a level with very many layers: its cells grow instead.
constexpr double max_crossings = 30e6;
/// A place may be logged a little inside its floor.
constexpr double sink_m = 0.5;
/// A body whose middle is this far past a ledge may still be standing on it.
constexpr double body_radius_m = 0.5;

/// A power of two, so that the walls of a level built on a grid fall on the edges of cells.
double cell_for(std::span<const Facet> facets, const Rect& area) {
    double covered_m2 = 0;
    for (const Facet& facet : facets) {
        const auto& [a, b, c] = facet.corners;
        const double facet_m2 = std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
        covered_m2 += std::min(facet_m2, area.width() * area.depth());
    }
    const double least =
        std::max({area.longer_side() / most_cells_across, std::sqrt(covered_m2 / max_crossings), 1e-3});
    return std::exp2(std::ceil(std::log2(least)));
}

void find_space(Plan& plan, std::span<const Facet> facets, const Rect& area, std::span<const Spot> in_play) {
    const double cell_m = cell_for(facets, area);
    const Lattice lattice = Lattice::covering(area.grown(cell_m), cell_m);
    plan.space = find_play_space(find_gaps(facets, lattice), in_play);
    plan.bounds = {};
    for (std::size_t row = 0; row < lattice.rows; ++row) {
        for (std::size_t column = 0; column < lattice.columns; ++column) {
            for (const Gap& gap : plan.space.in(row * lattice.columns + column)) {
                plan.bounds.include({lattice.x_of(column) - cell_m / 2, lattice.y_of(row) - cell_m / 2, gap.floor_m});
                plan.bounds.include({lattice.x_of(column) + cell_m / 2, lattice.y_of(row) + cell_m / 2, gap.floor_m});
            }
        }
    }
}

void read_geometry(Plan& plan, std::span<const Spot> standing) {
    const std::vector<Facet> facets = facets_of(*plan.level, plan.frame);
    std::vector<Spot> marked;
    marked.reserve(plan.level->markers.size());
    for (const session::Marker& marker : plan.level->markers) marked.push_back(to_ground(plan.frame, marker.place));
    const std::span<const Spot> in_play = marked.empty() ? standing : marked;
    Rect area;
    for (const Facet& facet : facets) {
        if (facet.surface == Surface::sky || facet.normal.height <= 0) continue;
        for (const Spot& corner : facet.corners) area.include(corner);
    }
    if (area.empty()) return;
    find_space(plan, facets, area, in_play);
    // Far scenery can leave the play space a corner of the lattice.
    if (const Rect found = plan.bounds.from_above(); !found.empty() && found.longer_side() < 0.45 * area.longer_side())
        find_space(plan, facets, found.grown(2 * plan.space.lattice.cell_m), in_play);
}

/// Each picture's box gives the heights of its floor.
std::vector<double> cuts_between_pictures(const Plan& plan) {
    std::vector<Range> bands;
    bands.reserve(plan.level->pictures.size());
    for (const session::Picture& picture : plan.level->pictures)
        bands.push_back({to_ground(plan.frame, picture.min).height, to_ground(plan.frame, picture.max).height});
    std::ranges::sort(bands, {}, &Range::min);
    std::vector<double> cuts;
    for (std::size_t above = 1; above < bands.size(); ++above) {
        if (bands[above].min > bands[above - 1].min)
            cuts.push_back(std::min(bands[above].min, (bands[above].min + bands[above - 1].max) / 2));
    }
    return cuts;
}

std::optional<double> ground_below(const Gaps& space, const Spot& spot) {
    const auto cell = space.lattice.cell_at(spot);
    std::optional<double> ground;
    if (!cell) return ground;
    for (const Gap& gap : space.in(*cell)) {
        if (gap.floor_m > spot.height + sink_m) break;
        ground = gap.floor_m;
        if (spot.height <= gap.ceiling_m + 0.01) break;
    }
    return ground;
}

}  // namespace

Range Plan::band_of(int floor) const {
    const auto index = static_cast<std::size_t>(floor - 1);
    return {index == 0 ? -study::endless : cuts[index - 1], index == cuts.size() ? study::endless : cuts[index]};
}

double Plan::footing(const Spot& spot) const {
    if (!has_geometry()) return spot.height;
    const auto below = ground_below(space, spot);
    if (below && spot.height - *below < sink_m) return *below;
    // It is in the air, or at the edge of a ledge, or on the face of a wall.
    std::optional<double> best = below;
    for (const auto& [dx, dy] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        const auto beside =
            ground_below(space, {spot.x + dx * body_radius_m, spot.y + dy * body_radius_m, spot.height});
        if (beside && (!below || std::abs(spot.height - *beside) < 0.15)) best = std::max(best, beside);
    }
    return best.value_or(spot.height);
}

int Plan::floor_of(const Spot& spot) const {
    return 1 + static_cast<int>(std::ranges::upper_bound(cuts, footing(spot)) - cuts.begin());
}

std::optional<std::size_t> Plan::thin_axis() const {
    constexpr double most_thickness_m = 6;
    const Rect area = bounds.from_above();
    const double thickness = std::min(area.width(), area.depth());
    if (!has_geometry() || thickness > most_thickness_m || heights.length() < thickness ||
        area.longer_side() < 4 * thickness)
        return {};
    return area.width() < area.depth() ? 0 : 1;
}

Plan make_plan(std::shared_ptr<const session::Level> level, const session::Frame& frame, std::span<const Spot> standing,
               std::span<const Spot> places) {
    Plan plan{.frame = frame, .level = level ? std::move(level) : std::make_shared<session::Level>()};
    read_geometry(plan, standing);
    study::Box ground = plan.bounds;
    if (plan.has_geometry()) {
        plan.cuts = cuts_between_floors(plan.space);
    } else {
        for (const Spot& spot : standing) ground.include(spot);
        plan.cuts = cuts_between_pictures(plan);
        if (plan.cuts.empty()) plan.cuts = cuts_between_floors(standing);
        if (plan.level->pictures.empty()) plan.footprint.assign(places.begin(), places.end());
    }
    if (!ground.empty()) plan.heights = {ground.min.height, ground.max.height};
    for (const session::Picture& picture : plan.level->pictures) {
        // A picture's own heights may be as wide as "everything above".
        for (const session::Point& corner : {picture.min, picture.max})
            plan.bounds.include({to_ground(frame, corner).x, to_ground(frame, corner).y, plan.heights.min});
    }
    return plan;
}

}  // namespace footfall::maps
