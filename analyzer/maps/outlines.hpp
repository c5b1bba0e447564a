#pragma once

#include <vector>

#include "analyzer/maps/lattice.hpp"

namespace footfall::maps {

/// A closed one ends where it began.
using Polyline = std::vector<Spot>;
using Outlines = std::vector<Polyline>;

/// Joins edges of cells into lines, and straightens their staircases.
class EdgeTracer {
public:
    explicit EdgeTracer(const Lattice& lattice)
        : lattice_(lattice), stride_(lattice.columns + 1), exits_(stride_ * (lattice.rows + 1)) {}

    /// The column and the row may be one past the last.
    void add_edge_left_of(std::size_t column, std::size_t row) { join(row * stride_ + column, 1); }
    void add_edge_below(std::size_t column, std::size_t row) { join(row * stride_ + column, 0); }

    Outlines trace();

private:
    /// Directions count anticlockwise from +X.
    [[nodiscard]] std::size_t step(std::size_t corner, unsigned direction) const;
    void join(std::size_t corner, unsigned direction);
    Polyline walk(std::size_t corner);

    Lattice lattice_;
    std::size_t stride_;
    std::vector<std::uint8_t> exits_;  ///< For each corner, a bit for each direction in which an edge leaves it.
};

/// Lines along the edges between neighbouring cells for which `parted` holds.
Outlines trace_edges(const Lattice& lattice, const auto& parted) {
    EdgeTracer tracer(lattice);
    for (std::size_t row = 0, cell = 0; row < lattice.rows; ++row) {
        for (std::size_t column = 0; column < lattice.columns; ++column, ++cell) {
            if (column > 0 && parted(cell - 1, cell)) tracer.add_edge_left_of(column, row);
            if (row > 0 && parted(cell - lattice.columns, cell)) tracer.add_edge_below(column, row);
        }
    }
    return tracer.trace();
}

/// Closed lines around the cells for which `inside` holds, to be filled by the even-odd rule.
Outlines trace_region(const Lattice& lattice, const auto& inside) {
    EdgeTracer tracer(lattice);
    std::vector<std::uint8_t> below(lattice.columns + 1);
    for (std::size_t row = 0; row <= lattice.rows; ++row) {
        bool left = false;
        for (std::size_t column = 0; column <= lattice.columns; ++column) {
            const bool here = row < lattice.rows && column < lattice.columns && inside(row * lattice.columns + column);
            if (here != left) tracer.add_edge_left_of(column, row);
            if (here != (below[column] != 0)) tracer.add_edge_below(column, row);
            left = here;
            below[column] = here ? 1 : 0;
        }
    }
    return tracer.trace();
}

}  // namespace footfall::maps
