#include "analyzer/maps/walls.hpp"

namespace footfall::maps {
namespace {

/// A body can stand with its middle this far past a ledge.
constexpr double settle_m = 0.5;
constexpr double most_settle_cells = 8;

/// For each column or row of a lattice, the one of the sheet that holds its middle, clamped to the sheet's closed rim.
std::vector<std::size_t> sheet_indices(std::size_t count, const auto& middle_of, double cell_m, std::int64_t first,
                                       std::size_t size) {
    std::vector<std::size_t> indices(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::int64_t index = Lattice::cell_along(middle_of(i), cell_m) - first;
        indices[i] = static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, static_cast<std::int64_t>(size) - 1));
    }
    return indices;
}

}  // namespace

std::vector<std::pair<int, int>> disc_of(double radius) {
    std::vector<std::pair<int, int>> offsets;
    const auto reach = static_cast<int>(radius + 1e-9);
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            if (std::hypot(column, row) <= radius + 1e-9) offsets.emplace_back(column, row);
        }
    }
    std::ranges::stable_sort(offsets, {}, [](const auto& at) { return at.first * at.first + at.second * at.second; });
    return offsets;
}

Walls::Walls(const Lattice& lattice, const Sheet& sheet, bool with_ledges) : lattice_(lattice) {
    if (sheet.patches.empty()) return;
    const Lattice& fine = sheet.lattice;
    const auto columns = sheet_indices(
        lattice.columns, [&](std::size_t i) { return lattice.x_of(i); }, fine.cell_m, fine.first_column, fine.columns);
    const auto rows = sheet_indices(
        lattice.rows, [&](std::size_t i) { return lattice.y_of(i); }, fine.cell_m, fine.first_row, fine.rows);
    // A wall may be thinner than a cell, so every patch on the way from one middle to the next is looked at.
    const auto joined = [&](std::size_t from, std::size_t steps, std::size_t stride) {
        for (std::size_t step = 0; step < steps; ++step, from += stride) {
            const Patch& a = sheet.patches[from];
            const Patch& b = sheet.patches[from + stride];
            if (a.open() != b.open() || (with_ledges && std::abs(a.shade_m - b.shade_m) > ledge_height_m)) return false;
        }
        return true;
    };
    links_.resize(lattice.cells());
    for (std::size_t row = 0, cell = 0; row < lattice.rows; ++row) {
        for (std::size_t column = 0; column < lattice.columns; ++column, ++cell) {
            const std::size_t patch = rows[row] * fine.columns + columns[column];
            if (sheet.patches[patch].open()) links_[cell] |= open;
            if (column + 1 < lattice.columns && joined(patch, columns[column + 1] - columns[column], 1))
                links_[cell] |= next_column;
            if (row + 1 < lattice.rows && joined(patch, rows[row + 1] - rows[row], fine.columns))
                links_[cell] |= next_row;
        }
    }
    for (const auto& [column, row] : disc_of(std::min(settle_m / lattice.cell_m + 1, most_settle_cells)))
        nearby_.push_back(row * static_cast<std::ptrdiff_t>(lattice.columns) + column);
}

std::size_t Walls::settle(std::size_t cell) const {
    const auto column_of = [&](std::size_t of) { return static_cast<double>(of % lattice_.columns); };
    for (const std::ptrdiff_t offset : nearby_) {
        const std::size_t other = cell + static_cast<std::size_t>(offset);
        if (other < links_.size() && (links_[other] & open) != 0 &&
            (offset == 0 || std::abs(column_of(other) - column_of(cell)) <= most_settle_cells))
            return other;
    }
    return cell;
}

}  // namespace footfall::maps
