#pragma once

#include <unordered_map>

#include "analyzer/findings/finding.hpp"

namespace footfall::findings {

/// One number for a box of space, with sides of `cell_m`. Boxes two million apart may share it.
using CellId = std::uint64_t;

inline CellId cell_of(const Spot& spot, double cell_m) {
    const auto along = [&](double metres) {
        return static_cast<CellId>(maps::Lattice::cell_along(metres, cell_m)) & 0x1FFFFFU;
    };
    return along(spot.x) << 42U | along(spot.y) << 21U | along(spot.height);
}

/// Visits the box of a spot and the 26 around it.
void for_each_cell_near(const Spot& spot, double cell_m, const auto& visit) {
    for (const double dx : {-cell_m, 0.0, cell_m}) {
        for (const double dy : {-cell_m, 0.0, cell_m}) {
            for (const double dh : {-cell_m, 0.0, cell_m})
                visit(cell_of({spot.x + dx, spot.y + dy, spot.height + dh}, cell_m));
        }
    }
}

/// Within a radius over the ground, and on one floor.
inline bool is_near(const Spot& a, const Spot& b, double radius_m) {
    constexpr double same_floor_m = 2;
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= radius_m * radius_m &&
           std::abs(a.height - b.height) <= std::min(same_floor_m, radius_m);
}

/// Parts spots into groups of indices, each near a centre, starting where they are thickest. `alike` says whether
/// a spot may join the one that began a group.
std::vector<std::vector<std::size_t>> gather(std::span<const Spot> spots, double radius_m,
                                             const std::function<bool(std::size_t, std::size_t)>& alike = {});

/// The same, for incidents. Those that most testers share come first.
std::vector<std::vector<Incident>> gather(std::span<const Incident> incidents, double radius_m);

/// The place of the one nearest their mean, which itself might be inside a wall. There must be some.
Spot middle_of(std::span<const Incident> incidents);

}  // namespace footfall::findings
