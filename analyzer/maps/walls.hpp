#pragma once

#include "analyzer/maps/sheet.hpp"

namespace footfall::maps {

/// Which neighbouring cells of a lattice have no wall or ledge between them.
class Walls {
public:
    static constexpr std::uint8_t next_column = 1;
    static constexpr std::uint8_t next_row = 2;

    /// Without any.
    explicit Walls(const Lattice& lattice) : lattice_(lattice) {}
    /// Those of a sheet seen from above. Where it shows several floors at once, their ledges shouldn't count.
    Walls(const Lattice& lattice, const Sheet& sheet, bool with_ledges);

    [[nodiscard]] bool any() const { return !links_.empty(); }

    /// For each cell, bits for the neighbours that it is joined to. Empty if there are no walls.
    [[nodiscard]] const std::vector<std::uint8_t>& links() const { return links_; }

    /// The cell itself, or for one just inside a wall, as where a shot hit it, the nearest open cell.
    [[nodiscard]] std::size_t settle(std::size_t cell) const;

private:
    static constexpr std::uint8_t open = 4;

    Lattice lattice_;
    std::vector<std::uint8_t> links_;
    std::vector<std::ptrdiff_t> nearby_;  ///< Offsets to other cells, the nearest first.
};

/// The offsets, as columns and rows, of the cells whose middles are within `radius` cells of one's, nearest first.
std::vector<std::pair<int, int>> disc_of(double radius);

}  // namespace footfall::maps
