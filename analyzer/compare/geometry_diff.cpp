#include "analyzer/compare/geometry_diff.hpp"

namespace footfall::compare {
namespace {

enum class Change : std::uint8_t { none, added, removed, raised, lowered };

constexpr float least_rise_m = 0.15F;

Change change_of(const maps::Patch& before, const maps::Patch& after, bool from_above) {
    const auto ground = [](const maps::Patch& patch) {
        return patch.open() && patch.surface != session::Surface::hazard;
    };
    if (ground(before) != ground(after)) return ground(after) ? Change::added : Change::removed;
    if (!from_above || !ground(after) || std::abs(after.shade_m - before.shade_m) < least_rise_m) return Change::none;
    return after.shade_m > before.shade_m ? Change::raised : Change::lowered;
}

}  // namespace

GeometryDiff diff_geometry(const maps::Sheet& before, const maps::Sheet& after, bool from_above) {
    if (&before == &after || before.patches.empty() || after.patches.empty()) return {};
    maps::Rect area = before.lattice.area();
    area.include(after.lattice.area());
    const auto lattice = maps::Lattice::covering(area, std::max(before.lattice.cell_m, after.lattice.cell_m));
    std::vector<Change> changes(lattice.cells());
    for (std::size_t cell = 0; cell < changes.size(); ++cell)
        changes[cell] = change_of(before.at(lattice.middle_of(cell)), after.at(lattice.middle_of(cell)), from_above);

    // Two sheets' cells needn't line up, so a sliver one cell wide is no change.
    std::vector<Change> broad(changes.size());
    for (std::size_t cell = 0; cell + lattice.columns + 1 < changes.size(); ++cell) {
        const std::array square{cell, cell + 1, cell + lattice.columns, cell + lattice.columns + 1};
        if (changes[cell] == Change::none ||
            std::ranges::any_of(square, [&](std::size_t one) { return changes[one] != changes[cell]; }))
            continue;
        for (const std::size_t one : square) broad[one] = changes[cell];
    }
    const auto around = [&](Change change) {
        return maps::trace_region(lattice, [&](std::size_t cell) { return broad[cell] == change; });
    };
    return {around(Change::added), around(Change::removed), around(Change::raised), around(Change::lowered)};
}

}  // namespace footfall::compare
