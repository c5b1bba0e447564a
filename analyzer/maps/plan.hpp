#pragma once

#include <memory>

#include "analyzer/maps/play_space.hpp"

namespace footfall::maps {

struct Outline {
    Spot from;
    Spot to;
    bool wall = false;  ///< Otherwise it is a ledge or a step between two floors.
};

/// A level from above.
struct Plan {
    std::shared_ptr<const session::Level> level;  ///< For its markers, zones and pictures.
    Lattice lattice;
    std::vector<Patch> patches;
    std::vector<Outline> outlines;
    Rect bounds;  ///< Of the open patches and the pictures. Empty if there are none.

    [[nodiscard]] Patch at(const Spot& spot) const {
        const auto cell = lattice.cell_at(spot);
        return cell ? patches[*cell] : Patch{};
    }
};

/// The level's markers say what is in play. `visited` does so for a level that has none.
Plan make_plan(std::shared_ptr<const session::Level> level, const session::Frame& frame, std::span<const Spot> visited);

}  // namespace footfall::maps
