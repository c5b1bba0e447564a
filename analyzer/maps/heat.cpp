#include "analyzer/maps/heat.hpp"

#include <array>
#include <numeric>

#include "analyzer/study/workers.hpp"
#include "schema/session/column.hpp"

namespace footfall::maps {
namespace {

/// A tally keeps its cells in strips of this many rows, column by column, so that a walk in any direction stays on one
/// page of memory for a while. The last strip may be thinner.
constexpr std::uint32_t strip_rows = 16;

/// Where each place's cell is kept, or -1 for a place outside the lattice.
FOOTFALL_WIDE_LOOPS void find_cells(const Lattice& lattice, const double* __restrict xs, const double* __restrict ys,
                                    std::size_t count, std::int32_t* __restrict cells) {
    const double scale = 1 / lattice.cell_m;
    // One cell of rim all round takes whatever lies outside, so that the loop needs no branch.
    const double column_shift = Lattice::edge_bias + 1 - static_cast<double>(lattice.first_column);
    const double row_shift = Lattice::edge_bias + 1 - static_cast<double>(lattice.first_row);
    const auto columns = static_cast<std::uint32_t>(lattice.columns);
    const auto rows = static_cast<std::uint32_t>(lattice.rows);
    const auto index = [](double place, double last) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(std::min(last, std::max(0.0, place)))) - 1;
    };
    const double last_column = columns + 1.0;
    const double last_row = rows + 1.0;
    for (std::size_t k = 0; k < count; ++k) {
        const std::uint32_t column = index(xs[k] * scale + column_shift, last_column);
        const std::uint32_t row = index(ys[k] * scale + row_shift, last_row);
        const int inside = static_cast<int>(column < columns) & static_cast<int>(row < rows);
        const std::uint32_t first_row = row / strip_rows * strip_rows;
        const std::uint32_t cell =
            first_row * columns + column * std::min(rows - first_row, strip_rows) + row % strip_rows;
        cells[k] = static_cast<std::int32_t>(cell) | (inside - 1);
    }
}

/// Adds the strip that begins at `first_row` to the values, and returns its sum.
double add_strip(std::span<const double> strips, const Lattice& lattice, std::size_t first_row,
                 std::span<float> values) {
    const std::size_t rows = std::min<std::size_t>(lattice.rows - first_row, strip_rows);
    const auto strip = strips.subspan(first_row * lattice.columns, rows * lattice.columns);
    const double sum = std::reduce(strip.begin(), strip.end());
    for (std::size_t row = 0; row < rows; ++row) {
        const auto to = values.subspan((first_row + row) * lattice.columns, lattice.columns);
        for (std::size_t column = 0; column < to.size(); ++column)
            to[column] += static_cast<float>(strip[column * rows + row]);
    }
    return sum;
}

}  // namespace

double Heat::stray_total() const {
    double sum = 0;
    for (const auto& [cell, amount] : strays) sum += amount;
    return sum;
}

void Heat::add(const Heat& other) {
    std::ranges::transform(values, other.values, values.begin(), std::plus{});
    for (const auto& [cell, amount] : other.strays) strays[cell] += amount;
    total += other.total;
}

Heat coarsened(const Heat& fine, const Lattice& lattice) {
    const std::size_t parts = fine.lattice.columns / lattice.columns;
    Heat heat{.lattice = lattice, .values = std::vector<float>(lattice.cells()), .total = fine.total};
    for (std::size_t row = 0, cell = 0; row < fine.lattice.rows; ++row) {
        for (std::size_t column = 0; column < fine.lattice.columns; ++column)
            heat.values[row / parts * lattice.columns + column / parts] += fine.values[cell++];
    }
    const auto whole = [&](std::int64_t index) {
        return Lattice::cell_along((static_cast<double>(index) + 0.5) * fine.lattice.cell_m, lattice.cell_m);
    };
    for (const auto& [cell, amount] : fine.strays) heat.strays[{whole(cell.first), whole(cell.second)}] += amount;
    return heat;
}

void Tally::add(std::span<const double> xs, std::span<const double> ys, std::span<const double> amounts) {
    // A large grid misses the cache at most samples. Finding all the cells first lets those misses overlap.
    std::array<std::int32_t, session::run_capacity> cells;  // NOLINT(*-member-init): filled just below
    find_cells(lattice_, xs.data(), ys.data(), amounts.size(), cells.data());
    std::array<double, session::run_capacity> kept;  // NOLINT(*-member-init): filled as far as it is read
    double* const sums = sums_.data();
    std::size_t count = 0;
    for (std::size_t k = 0; k < amounts.size(); ++k) {
        if (amounts[k] == 0) continue;
        if (cells[k] < 0) [[unlikely]] {
            strays_[{Lattice::cell_along(ys[k], lattice_.cell_m), Lattice::cell_along(xs[k], lattice_.cell_m)}] +=
                amounts[k];
            continue;
        }
#ifdef __GNUC__
        __builtin_prefetch(sums + cells[k], 1, 2);
#endif
        cells[count] = cells[k];
        kept[count++] = amounts[k];
    }
    for (std::size_t k = 0; k < count; ++k) sums[cells[k]] += kept[k];
}

Heat Tally::sum(std::span<const Tally* const> tallies) {
    const Lattice& lattice = tallies.front()->lattice_;
    Heat heat{.lattice = lattice, .values = std::vector<float>(lattice.cells())};
    // As many threads as made them.
    std::vector<double> totals(tallies.size());
    study::in_parallel(totals.size(), [&](std::size_t worker) {
        for (std::size_t row = worker * strip_rows; row < lattice.rows; row += totals.size() * strip_rows) {
            for (const Tally* tally : tallies) totals[worker] += add_strip(tally->sums_, lattice, row, heat.values);
        }
    });
    heat.total = std::reduce(totals.begin(), totals.end());
    for (const Tally* tally : tallies) {
        for (const auto& [cell, amount] : tally->strays_) heat.strays[cell] += amount;
    }
    heat.total += heat.stray_total();
    return heat;
}

}  // namespace footfall::maps
