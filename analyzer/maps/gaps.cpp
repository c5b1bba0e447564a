#include "analyzer/maps/gaps.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

constexpr double steepest_floor = 0.6;
constexpr double upright = 1e-6;
/// Cells are probed a little off their middles, so that a probe almost never falls on an edge of a level
/// built on a grid, where two triangles would both claim it.
constexpr double probe_x = 0.0131;
constexpr double probe_y = 0.0077;

/// Where a vertical line through a cell passes through a facet.
struct Crossing {
    float height_m;
    Surface surface;
    bool faces_up;
    bool steep;

    bool operator==(const Crossing&) const = default;
};

/// The columns or rows, of `count`, whose probes lie from `low` to `high`.
std::pair<std::size_t, std::size_t> probes_within(double low, double high, double first_probe, double cell_m,
                                                  std::size_t count) {
    const auto index = [&](double metres) {
        return static_cast<std::size_t>(
            std::clamp(std::ceil((metres - first_probe) / cell_m), 0.0, static_cast<double>(count)));
    };
    return {index(low), index(high)};
}

/// Scan-converts facets a row at a time, so that a row's crossings stay in the cache.
class RowScanner {
public:
    RowScanner(std::span<const Facet> facets, const Lattice& lattice)
        : lattice_(lattice),
          first_x_(lattice.x_of(0) + probe_x * lattice.cell_m),
          first_y_(lattice.y_of(0) + probe_y * lattice.cell_m),
          starting_(lattice.rows),
          columns_(lattice.columns) {
        for (const Facet& facet : facets) {
            if (std::abs(facet.normal.height) < upright) continue;
            const auto [low, high] = std::ranges::minmax(facet.corners, {}, &Spot::y);
            const auto [first, end] = probes_within(low.y, high.y, first_y_, lattice.cell_m, lattice.rows);
            if (first < end) starting_[first].push_back({&facet, end});
        }
    }

    /// Each column's crossings, in no order. Rows must be asked for in order.
    const std::vector<std::vector<Crossing>>& scan(std::size_t row) {
        std::erase_if(active_, [&](const Active& active) { return active.end_row <= row; });
        active_.insert(active_.end(), starting_[row].begin(), starting_[row].end());
        for (auto& column : columns_) column.clear();
        for (const Active& active : active_) add(*active.facet, first_y_ + static_cast<double>(row) * lattice_.cell_m);
        return columns_;
    }

private:
    struct Active {
        const Facet* facet;
        std::size_t end_row;
    };

    void add(const Facet& facet, double y) {
        double left = std::numeric_limits<double>::infinity();
        double right = -left;
        for (std::size_t i = 0; i < 3; ++i) {
            // In a fixed order, so that two triangles get the same number from the edge that they share.
            const auto [a, b] = std::minmax(facet.corners[i], facet.corners[(i + 1) % 3],
                                            [](const Spot& p, const Spot& q) { return p.y < q.y; });
            if (y < a.y || y >= b.y) continue;
            const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            left = std::min(left, x);
            right = std::max(right, x);
        }
        const Spot& origin = facet.corners[0];
        const Spot& normal = facet.normal;
        const double slope = -normal.x / normal.height;
        const double at_first =
            origin.height + slope * (first_x_ - origin.x) - normal.y / normal.height * (y - origin.y);
        const auto [first, end] = probes_within(left, right, first_x_, lattice_.cell_m, lattice_.columns);
        for (std::size_t column = first; column < end; ++column) {
            const double height = at_first + slope * lattice_.cell_m * static_cast<double>(column);
            columns_[column].push_back(
                {static_cast<float>(height), facet.surface, normal.height > 0, normal.height < steepest_floor});
        }
    }

    Lattice lattice_;
    double first_x_;
    double first_y_;
    std::vector<std::vector<Active>> starting_;
    std::vector<Active> active_;
    std::vector<std::vector<Crossing>> columns_;
};

/// Goes up through one cell, counting how many solids and liquids it is inside.
class Ascent {
public:
    explicit Ascent(std::vector<Gap>& gaps) : gaps_(gaps) {}

    void cross(const Crossing& crossing) {
        if (crossing.surface == Surface::reachable) return;
        if (crossing.surface == Surface::hazard || crossing.surface == Surface::water) return cross_liquid(crossing);
        if (!crossing.faces_up) {
            close(crossing.height_m);
            ++solids_;
        } else if (solids_ = std::max(solids_ - 1, 0); solids_ == 0) {
            close(crossing.height_m);
            open(crossing);
        }
    }

    void close(float ceiling_m) {
        if (!open_) return;
        open_->ceiling_m = ceiling_m;
        if (ceiling_m - open_->floor_m >= min_headroom_m) gaps_.push_back(*open_);
        open_.reset();
    }

private:
    void open(const Crossing& floor) {
        open_ = Gap{.floor_m = floor.height_m, .surface = floor.surface, .steep = floor.steep};
        if (liquids_ > 0) wet(liquid_);
    }

    void cross_liquid(const Crossing& crossing) {
        liquid_ = crossing.surface;
        liquids_ = crossing.faces_up ? std::max(liquids_ - 1, 0) : liquids_ + 1;
        if (!open_ && solids_ == 0 && crossing.faces_up) open(crossing);
        wet(crossing.surface);
    }

    void wet(Surface liquid) {
        if (open_ && open_->surface != Surface::sky && open_->surface != Surface::hazard) open_->surface = liquid;
    }

    std::vector<Gap>& gaps_;
    std::optional<Gap> open_;
    int solids_ = 0;
    int liquids_ = 0;
    Surface liquid_ = Surface::water;
};

/// At one height, a liquid that ends there goes first, so that it doesn't wet a floor level with it. Then
/// come solids that begin, so that stacked ones leave no gap.
std::pair<float, int> order(const Crossing& crossing) {
    const bool liquid = crossing.surface == Surface::hazard || crossing.surface == Surface::water;
    const int upward = liquid ? 0 : 2;
    return {crossing.height_m, crossing.faces_up ? upward : 1};
}

void mark_reachable(std::span<Gap> gaps, std::span<const Crossing> crossings) {
    constexpr float slack_m = 0.7F;
    for (const Crossing& crossing : crossings) {
        if (crossing.surface != Surface::reachable) continue;
        for (Gap& gap : gaps) gap.reachable = gap.reachable || std::abs(gap.floor_m - crossing.height_m) < slack_m;
    }
}

void add_gaps(Gaps& gaps, std::vector<Crossing>& crossings) {
    std::ranges::sort(crossings, [](const Crossing& a, const Crossing& b) { return order(a) < order(b); });
    Ascent ascent(gaps.all);
    for (const Crossing& crossing : crossings) ascent.cross(crossing);
    ascent.close(std::numeric_limits<float>::infinity());
    mark_reachable(std::span(gaps.all).subspan(gaps.starts.back()), crossings);
}

void repeat_last_gaps(Gaps& gaps) {
    for (std::uint32_t gap = gaps.starts[gaps.starts.size() - 2]; gap < gaps.starts.back(); ++gap)
        gaps.all.push_back(gaps.all[gap]);
}

}  // namespace

std::vector<Facet> facets_of(const session::Level& level, const session::Frame& frame) {
    std::vector<Facet> facets;
    facets.reserve(level.triangles.size());
    for (std::size_t i = 0; i < level.triangles.size(); ++i) {
        Facet facet{.surface = level.surfaces[i]};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const session::Vertex& vertex = level.vertices[level.triangles[i][corner]];
            facet.corners[corner] = to_ground(frame, {vertex[0], vertex[1], vertex[2]});
        }
        const auto& [a, b, c] = facet.corners;
        const Spot u{b.x - a.x, b.y - a.y, b.height - a.height};
        const Spot v{c.x - a.x, c.y - a.y, c.height - a.height};
        const Spot across{u.y * v.height - u.height * v.y, u.height * v.x - u.x * v.height, u.x * v.y - u.y * v.x};
        // Swapping Y and Z to put the height last mirrors the triangle.
        const double length = std::hypot(across.x, across.y, across.height) * (frame.up_axis == 1 ? -1 : 1);
        if (length == 0) continue;
        facet.normal = {across.x / length, across.y / length, across.height / length};
        facets.push_back(facet);
    }
    return facets;
}

Gaps find_gaps(std::span<const Facet> facets, const Lattice& lattice) {
    Gaps gaps{lattice, {}, {0}};
    gaps.starts.reserve(lattice.cells() + 1);
    gaps.all.reserve(3 * lattice.cells());
    RowScanner scanner(facets, lattice);
    std::vector<Crossing> crossings;
    for (std::size_t row = 0; row < lattice.rows; ++row) {
        const std::vector<std::vector<Crossing>>& columns = scanner.scan(row);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            // Over flat ground, most cells are like the one before.
            if (column > 0 && columns[column] == columns[column - 1]) {
                repeat_last_gaps(gaps);
            } else {
                add_gaps(gaps, crossings = columns[column]);
            }
            gaps.starts.push_back(static_cast<std::uint32_t>(gaps.all.size()));
        }
    }
    return gaps;
}

}  // namespace footfall::maps
