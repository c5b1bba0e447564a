#pragma once

#include <cstdint>
#include <optional>

#include "analyzer/study/ground.hpp"
#include "analyzer/study/range.hpp"

namespace footfall::maps {

using study::Range;
using study::Rect;
using study::round_step_up;
using study::Spot;
using study::to_game_units;
using study::to_ground;

/// A block of square cells whose edges lie on multiples of the cell's size. Cells are numbered row by row.
struct Lattice {
    double cell_m = 1;
    std::int64_t first_column = 0;
    std::int64_t first_row = 0;
    std::size_t columns = 0;
    std::size_t rows = 0;

    /// A point on an edge belongs to the cell above it, whatever rounding has done to it.
    static constexpr double edge_bias = 1e-6;

    static std::int64_t cell_along(double metres, double cell_m) {
        return static_cast<std::int64_t>(std::floor(std::clamp(metres / cell_m + edge_bias, -9e18, 9e18)));
    }

    static Lattice covering(const Rect& area, double cell_m) {
        const std::int64_t column = cell_along(area.x_min, cell_m);
        const std::int64_t row = cell_along(area.y_min, cell_m);
        return {cell_m, column, row, static_cast<std::size_t>(cell_along(area.x_max, cell_m) - column + 1),
                static_cast<std::size_t>(cell_along(area.y_max, cell_m) - row + 1)};
    }

    [[nodiscard]] std::size_t cells() const { return columns * rows; }

    /// The middle of a column or row, counted from this block's first.
    [[nodiscard]] double x_of(std::size_t column) const {
        return (static_cast<double>(first_column) + static_cast<double>(column) + 0.5) * cell_m;
    }
    [[nodiscard]] double y_of(std::size_t row) const {
        return (static_cast<double>(first_row) + static_cast<double>(row) + 0.5) * cell_m;
    }

    [[nodiscard]] Spot middle_of(std::size_t cell) const { return {x_of(cell % columns), y_of(cell / columns)}; }

    /// The same area, with each cell cut into this many along each side.
    [[nodiscard]] Lattice divided(std::size_t parts) const {
        const auto times = static_cast<std::int64_t>(parts);
        return {cell_m / static_cast<double>(parts), first_column * times, first_row * times, columns * parts,
                rows * parts};
    }

    [[nodiscard]] Rect area() const {
        return {x_of(0) - cell_m / 2, y_of(0) - cell_m / 2, x_of(columns) - cell_m / 2, y_of(rows) - cell_m / 2};
    }

    [[nodiscard]] std::optional<std::size_t> cell_at(const Spot& at) const {
        const std::size_t column =
            static_cast<std::size_t>(cell_along(at.x, cell_m)) - static_cast<std::size_t>(first_column);
        const std::size_t row =
            static_cast<std::size_t>(cell_along(at.y, cell_m)) - static_cast<std::size_t>(first_row);
        return column < columns && row < rows ? std::optional(row * columns + column) : std::nullopt;
    }
};

}  // namespace footfall::maps
