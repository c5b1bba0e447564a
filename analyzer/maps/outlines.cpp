#include "analyzer/maps/outlines.hpp"

#include <map>

namespace footfall::maps {
namespace {

constexpr float least_step_m = 0.12F;

enum class Edge : std::uint8_t { none, ledge, wall };

/// What an upright face from `low_m` to `high_m` is, given what the plan shows on each side of it.
Edge edge_between(const Patch& front, const Patch& back, double low_m, double high_m) {
    const auto rises_from = [&](const Patch& floor) {
        return high_m > floor.height_m + least_step_m && low_m < floor.height_m + 1;
    };
    const auto drops_from = [&](const Patch& floor) { return std::abs(high_m - floor.height_m) < 2 * least_step_m; };
    if (!back.open()) return front.open() && rises_from(front) ? Edge::wall : Edge::none;
    if (!front.open()) return drops_from(back) ? Edge::wall : Edge::none;
    if (back.height_m - front.height_m < least_step_m) return Edge::none;
    return low_m < back.height_m && high_m > back.height_m - 2 * least_step_m ? Edge::ledge : Edge::none;
}

/// The heights at which a vertical line, at `along` on the line on which its corners are at `offsets`, enters and
/// leaves the facet.
std::pair<double, double> heights_at(const Facet& facet, const std::array<double, 3>& offsets, double along) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t j = (i + 1) % 3;
        if ((offsets[i] < along) == (offsets[j] < along)) continue;
        const double height = std::lerp(facet.corners[i].height, facet.corners[j].height,
                                        (along - offsets[i]) / (offsets[j] - offsets[i]));
        low = std::min(low, height);
        high = std::max(high, height);
    }
    return {low, high};
}

/// Stretches of one straight line. Many faces share a line, and drawn over each other they would thicken it.
struct Line {
    Spot normal;
    double distance_m = 0;
    std::vector<std::pair<double, double>> stretches;

    /// `along_m` runs to the left of the normal, and `out_m` with it.
    [[nodiscard]] Spot at(double along_m, double out_m = 0) const {
        return {normal.x * (distance_m + out_m) - normal.y * along_m,
                normal.y * (distance_m + out_m) + normal.x * along_m};
    }
};

using Lines = std::map<std::tuple<Edge, double, double, double>, Line>;

void trace(const Plan& plan, const Facet& facet, Lines& lines) {
    const double length = std::hypot(facet.normal.x, facet.normal.y);
    const Spot normal{facet.normal.x / length, facet.normal.y / length};
    const Line line{normal, normal.x * facet.corners[0].x + normal.y * facet.corners[0].y, {}};
    std::array<double, 3> offsets{};
    std::ranges::transform(facet.corners, offsets.begin(),
                           [&](const Spot& corner) { return corner.y * normal.x - corner.x * normal.y; });
    const auto ends = std::ranges::minmax(offsets);
    const double cell_m = plan.lattice.cell_m;
    const auto most_pieces = static_cast<double>(4 * (plan.lattice.columns + plan.lattice.rows));
    const auto pieces = static_cast<int>(std::min(std::ceil((ends.max - ends.min) / cell_m), most_pieces));
    const auto along = [&](double piece) { return std::lerp(ends.min, ends.max, piece / pieces); };

    Edge current = Edge::none;
    int began = 0;
    for (int piece = 0; piece <= pieces; ++piece) {
        Edge edge = Edge::none;
        if (piece < pieces) {
            const double middle = along(piece + 0.5);
            const auto [low_m, high_m] = heights_at(facet, offsets, middle);
            edge = edge_between(plan.at(line.at(middle, 0.8 * cell_m)), plan.at(line.at(middle, -0.8 * cell_m)), low_m,
                                high_m);
        }
        if (edge == current) continue;
        if (current != Edge::none) {
            const Lines::key_type key(current, std::round(normal.x * 1e4), std::round(normal.y * 1e4),
                                      std::round(line.distance_m * 200));
            lines.try_emplace(key, line).first->second.stretches.emplace_back(along(began), along(piece));
        }
        current = edge;
        began = piece;
    }
}

}  // namespace

std::vector<Outline> trace_outlines(const Plan& plan, std::span<const Facet> facets) {
    Lines lines;
    for (const Facet& facet : facets) {
        const bool solid = facet.surface == session::Surface::solid || facet.surface == session::Surface::sky;
        if (solid && std::abs(facet.normal.height) < 0.02) trace(plan, facet, lines);
    }
    std::vector<Outline> outlines;
    for (auto& [key, line] : lines) {
        std::ranges::sort(line.stretches);
        for (auto next = line.stretches.begin(); next != line.stretches.end();) {
            auto [from, to] = *next;
            for (; next != line.stretches.end() && next->first <= to + plan.lattice.cell_m; ++next)
                to = std::max(to, next->second);
            outlines.push_back({line.at(from), line.at(to), std::get<Edge>(key) == Edge::wall});
        }
    }
    return outlines;
}

}  // namespace footfall::maps
