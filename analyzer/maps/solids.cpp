#include "analyzer/maps/solids.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

/// Of a floor that is a one-sided sheet.
constexpr double sheet_thickness_m = 0.3;

Spot minus(const Spot& a, const Spot& b) { return {a.x - b.x, a.y - b.y, a.height - b.height}; }
double dot(const Spot& a, const Spot& b) { return a.x * b.x + a.y * b.y + a.height * b.height; }
Spot cross(const Spot& a, const Spot& b) {
    return {a.y * b.height - a.height * b.y, a.height * b.x - a.x * b.height, a.x * b.y - a.y * b.x};
}

/// How many times `way` it is from `from` to the facet, which may be negative.
std::optional<double> meets(const Facet& facet, const Spot& from, const Spot& way) {
    const Spot side = minus(facet.corners[1], facet.corners[0]);
    const Spot other_side = minus(facet.corners[2], facet.corners[0]);
    const Spot across = cross(way, other_side);
    const double volume = dot(side, across);
    if (std::abs(volume) < 1e-12) return {};
    const Spot offset = minus(from, facet.corners[0]);
    const double u = dot(offset, across) / volume;
    if (u < 0 || u > 1) return {};
    const Spot turned = cross(offset, side);
    const double v = dot(way, turned) / volume;
    return v < 0 || u + v > 1 ? std::nullopt : std::optional(dot(other_side, turned) / volume);
}

std::size_t index_within(double metres, double cell_m, std::int64_t first, std::size_t count) {
    const std::int64_t index = Lattice::cell_along(std::clamp(metres, -1e15, 1e15), cell_m) - first;
    return static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, static_cast<std::int64_t>(count) - 1));
}

std::size_t column_at(const Lattice& lattice, double x) {
    return index_within(x, lattice.cell_m, lattice.first_column, lattice.columns);
}
std::size_t row_at(const Lattice& lattice, double y) {
    return index_within(y, lattice.cell_m, lattice.first_row, lattice.rows);
}

}  // namespace

Solids::Solids(const session::Level& level, const session::Frame& frame) : facets_(facets_of(level, frame)) {
    std::erase_if(facets_, [](const Facet& facet) {
        return facet.surface == Surface::reachable || facet.surface == Surface::sky;
    });
    for (const Facet& facet : facets_) {
        for (const Spot& corner : facet.corners) bounds_.include(corner);
    }
    if (empty()) return;
    const double across = std::clamp(std::sqrt(static_cast<double>(facets_.size())) / 2, 16.0, 256.0);
    lattice_ = Lattice::covering(bounds_.from_above(), std::max(bounds_.from_above().longer_side() / across, 0.01));
    cells_.resize(lattice_.cells());
    for (std::uint32_t index = 0; index < facets_.size(); ++index) {
        Rect area;
        for (const Spot& corner : facets_[index].corners) area.include(corner);
        for (std::size_t row = row_at(lattice_, area.y_min); row <= row_at(lattice_, area.y_max); ++row) {
            for (std::size_t column = column_at(lattice_, area.x_min); column <= column_at(lattice_, area.x_max);
                 ++column)
                cells_[row * lattice_.columns + column].push_back(index);
        }
    }
}

bool Solids::blocks(const Spot& from, const Spot& to) const {
    if (empty()) return false;
    const Spot way = minus(to, from);
    const auto in_the_way = [&](std::uint32_t index) {
        const auto share = facets_[index].surface == Surface::solid ? meets(facets_[index], from, way) : std::nullopt;
        return share && *share > 0 && *share < 1;
    };
    for (std::size_t row = row_at(lattice_, std::min(from.y, to.y)); row <= row_at(lattice_, std::max(from.y, to.y));
         ++row) {
        const auto column_on = [&](double edge) {
            const double y = lattice_.y_of(row) + edge * lattice_.cell_m;
            const double share = std::abs(way.y) < 1e-9 ? edge + 0.5 : std::clamp((y - from.y) / way.y, 0.0, 1.0);
            return column_at(lattice_, from.x + way.x * share);
        };
        const auto [first, last] = std::minmax({column_on(-0.5), column_on(0.5)});
        for (std::size_t column = first; column <= last; ++column) {
            if (std::ranges::any_of(cells_[row * lattice_.columns + column], in_the_way)) return true;
        }
    }
    return false;
}

void Solids::for_each_crossing(const Spot& spot, const auto& visit) const {
    // A little off the spot, which on a level built to a grid would often lie on an edge that two triangles share.
    const Spot probe{spot.x + 0.00131, spot.y + 0.00077, 0};
    const auto cell = empty() ? std::nullopt : lattice_.cell_at(probe);
    if (!cell) return;
    for (const std::uint32_t index : cells_[*cell]) {
        if (const auto height = meets(facets_[index], probe, {0, 0, 1})) visit(facets_[index], *height);
    }
}

std::optional<double> Solids::ground_under(const Spot& spot) const {
    std::pair<double, Surface> highest(-study::endless, Surface::hazard);
    for_each_crossing(spot, [&](const Facet& facet, double height) {
        if (facet.normal.height > 0 && height <= spot.height && facet.surface != Surface::water)
            highest = std::max(highest, {height, facet.surface});
    });
    return highest.second == Surface::solid ? std::optional(highest.first) : std::nullopt;
}

std::vector<Solids::Slab> Solids::slabs_at(const Spot& spot) const {
    std::vector<Slab> slabs;
    for (const Surface surface : {Surface::water, Surface::hazard, Surface::solid}) {
        std::vector<std::pair<double, bool>> crossings;
        for_each_crossing(spot, [&](const Facet& facet, double height) {
            if (facet.surface == surface) crossings.emplace_back(height, facet.normal.height > 0);
        });
        std::ranges::sort(crossings);
        std::vector<double> undersides;
        for (const auto& [height, is_top] : crossings) {
            if (!is_top) {
                undersides.push_back(height);
                continue;
            }
            slabs.push_back({{undersides.empty() ? height - sheet_thickness_m : undersides.back(), height}, surface});
            if (!undersides.empty()) undersides.pop_back();
        }
        for (const double height : undersides) slabs.push_back({{height, height + sheet_thickness_m}, surface});
    }
    std::ranges::stable_sort(slabs, {}, [](const Slab& slab) { return slab.heights.min; });
    return slabs;
}

}  // namespace footfall::maps
