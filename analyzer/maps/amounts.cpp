#include "analyzer/maps/amounts.hpp"

#include "analyzer/maps/smoothing.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

using Tallies = std::vector<Tally>;  ///< One for each slice.

/// Cells much coarser than the plan's would straddle walls, so heat is smoothed on finer ones and then summed.
Lattice working_lattice(const Stack& stack, const Grid& grid) {
    constexpr double most_cells_per_radius = 24;
    constexpr double most_cells = 4e6;
    if (grid.radius_m == 0 || !stack.plan->has_geometry() || !stack.canvas.from_above()) return grid.lattice;
    const double fine_m = std::max(2 * stack.plan->space.lattice.cell_m, grid.radius_m / most_cells_per_radius);
    const double parts =
        std::min(grid.lattice.cell_m / fine_m, std::sqrt(most_cells / static_cast<double>(grid.lattice.cells())));
    return grid.lattice.divided(std::max<std::size_t>(static_cast<std::size_t>(parts), 1));
}

/// One cell that holds something from each square of two radii.
std::vector<std::size_t> occupied_cells(const Heat& heat, double radius_m) {
    const Lattice& lattice = heat.lattice;
    const auto side = static_cast<std::size_t>(std::max(2 * radius_m / lattice.cell_m, 1.0));
    std::vector<std::size_t> cells;
    const auto find_in_square = [&](std::size_t first_row, std::size_t first_column) {
        for (std::size_t row = first_row; row < std::min(first_row + side, lattice.rows); ++row) {
            for (std::size_t column = first_column; column < std::min(first_column + side, lattice.columns); ++column) {
                if (heat.values[row * lattice.columns + column] != 0)
                    return cells.push_back(row * lattice.columns + column);
            }
        }
    };
    for (std::size_t row = 0; row < lattice.rows; row += side) {
        for (std::size_t column = 0; column < lattice.columns; column += side) find_in_square(row, column);
    }
    return cells;
}

Heat finish(Heat heat, const Stack& stack, const Stack::Slice& slice, const Grid& grid) {
    const Lattice working = heat.lattice;
    const bool walled = grid.radius_m > 0 && stack.canvas.from_above();
    const Walls walls = walled ? Walls(working, *slice.sheet, true) : Walls(working);
    const std::vector<std::size_t> occupied = occupied_cells(heat, grid.radius_m);
    smooth(heat, grid.radius_m, walls);
    if (working.columns != grid.lattice.columns) heat = coarsened(heat, grid.lattice);
    heat.typical.reserve(occupied.size());
    for (const std::size_t cell : occupied)
        heat.typical.push_back(heat.values[grid.lattice.cell_at(working.middle_of(walls.settle(cell))).value_or(0)]);
    return heat;
}

std::vector<Heat> finish(std::vector<Tallies> shares, const Stack& stack, const Grid& grid) {
    std::vector<Heat> heats;
    heats.reserve(stack.slices.size());
    for (std::size_t slice = 0; slice < stack.slices.size(); ++slice) {
        std::vector<const Tally*> parts;
        parts.reserve(shares.size());
        for (const Tallies& share : shares) parts.push_back(&share[slice]);
        heats.push_back(Tally::sum(parts));
    }
    shares.clear();
    for (std::size_t slice = 0; slice < heats.size(); ++slice)
        heats[slice] = finish(std::move(heats[slice]), stack, stack.slices[slice], grid);
    return heats;
}

Tallies tallies_for(const Stack& stack, const Lattice& lattice) {
    Tallies tallies;
    tallies.reserve(stack.slices.size());
    while (tallies.size() < stack.slices.size()) tallies.emplace_back(lattice);
    return tallies;
}

/// Goes by spells on one slice, which are long.
void add_stretch(Tallies& tallies, const Stack& stack, const study::Stretch& stretch) {
    const auto add_spell = [&](std::size_t slice, std::size_t first, std::size_t end) {
        const auto part = [&](const auto& column) { return std::span(column).subspan(first, end - first); };
        tallies[slice].add(part(stretch.axes[stack.canvas.axes()[0]]), part(stretch.axes[stack.canvas.axes()[1]]),
                           part(stretch.weight));
    };
    if (stack.whole()) return add_spell(0, 0, stretch.count);
    std::optional<std::size_t> current;
    std::size_t first = 0;
    for (std::size_t k = 0; k <= stretch.count; ++k) {
        if (k < stretch.count && stretch.weight[k] == 0) continue;
        const auto slice = k < stretch.count ? stack.slice_of(stretch.spot(k)) : std::nullopt;
        if (slice == current) continue;
        if (current) add_spell(*current, first, k);
        current = slice;
        first = k;
    }
}

}  // namespace

std::vector<Heat> tally_presence(const study::Selection& selection, const Stack& stack, const Grid& grid) {
    const study::Detail detail{.heights = !stack.whole() || !stack.canvas.from_above()};
    std::vector<Tallies> shares(study::track_workers(selection));
    study::in_parallel(shares.size(), [&](std::size_t share) {
        shares[share] = tallies_for(stack, working_lattice(stack, grid));
        study::for_each_stretch(selection, detail, share, shares.size(),
                                [&](const study::Stretch& stretch) { add_stretch(shares[share], stack, stretch); });
    });
    return finish(std::move(shares), stack, grid);
}

std::vector<Heat> tally_dots(std::span<const Dot> dots, const Stack& stack, const Grid& grid) {
    std::vector<Tallies> shares;
    Tallies& tallies = shares.emplace_back(tallies_for(stack, working_lattice(stack, grid)));
    for (const Dot& dot : dots) {
        if (const auto slice = stack.slice_of(dot.spot))
            tallies[*slice].add(stack.canvas.flatten(dot.spot), dot.amount);
    }
    return finish(std::move(shares), stack, grid);
}

}  // namespace footfall::maps
