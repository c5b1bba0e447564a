#pragma once

#include <functional>

#include "analyzer/maps/heat.hpp"
#include "analyzer/maps/stack.hpp"
#include "analyzer/maps/walls.hpp"

namespace footfall::maps {

/// The cells near each cell: those within the grid's vicinity that no wall cuts off. It numbers the cells of all
/// a stack's slices in one series, slice after slice.
class Vicinity {
public:
    /// The stack must outlive it.
    Vicinity(const Stack& stack, const Grid& grid);

    [[nodiscard]] std::size_t cells() const { return lattice_.cells() * walls_.size(); }

    /// For a place in ground space. Empty if it is on no slice, or too near the lattice's rim.
    [[nodiscard]] std::optional<std::size_t> cell_of(const Spot& spot) const {
        const Spot flat = stack_->canvas.flatten(spot);
        const auto slice = whole_ ? std::optional<std::size_t>(0) : stack_->slice_of(spot);
        if (!slice || !inner_.contains(flat)) return {};
        const auto along = [&](double metres, std::int64_t first) {
            return static_cast<std::size_t>(
                static_cast<std::int64_t>(metres * cells_a_metre_ + Lattice::edge_bias - static_cast<double>(first)));
        };
        const std::size_t cell =
            along(flat.y, lattice_.first_row) * lattice_.columns + along(flat.x, lattice_.first_column);
        return *slice * lattice_.cells() + (walls_[*slice].any() ? walls_[*slice].settle(cell) : cell);
    }

    /// Visits the cells near one that `cell_of` gave, itself included.
    void for_each_near(std::size_t cell, const auto& visit) {
        for (const std::int32_t offset : offsets_at(cell))
            visit(cell + static_cast<std::size_t>(std::ptrdiff_t{offset}));
    }

    /// The same, less those that are near `before` too.
    void for_each_newly_near(std::optional<std::size_t> before, std::size_t cell, auto& visit) {
        for (const std::int32_t offset : before ? offsets_gained(*before, cell) : offsets_at(cell))
            visit(cell + static_cast<std::size_t>(std::ptrdiff_t{offset}));
    }

    /// How many cells are near one that has no walls about it.
    [[nodiscard]] std::size_t disc_cells() const { return shapes_.front().size(); }

    /// One heat for each slice. `marked` may be null.
    [[nodiscard]] std::vector<Heat> heats(const std::function<double(std::size_t)>& value,
                                          const std::function<bool(std::size_t)>& marked = {}) const;

    /// Whether a cell's middle is on ground that a tester could have touched.
    [[nodiscard]] bool walkable(std::size_t cell) const;

private:
    const std::vector<std::int32_t>& offsets_at(std::size_t cell);
    const std::vector<std::int32_t>& offsets_gained(std::size_t before, std::size_t cell);

    const Stack* stack_;
    Lattice lattice_;
    std::vector<Walls> walls_;
    Rect inner_;
    double cells_a_metre_;
    bool whole_;
    std::vector<std::vector<std::int32_t>> shapes_;     ///< Each in rising order. The first is the whole disc.
    std::vector<std::int32_t> shape_of_;                ///< For each cell, or -1 until it is needed.
    std::vector<std::vector<std::int32_t>> crescents_;  ///< What the whole disc gains by each short move, once needed.
    std::vector<std::int32_t> gained_;
    std::vector<std::uint8_t> unreached_;
};

}  // namespace footfall::maps
