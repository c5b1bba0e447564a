#pragma once

#include "analyzer/maps/sheet.hpp"

namespace footfall::maps {

/// The slices of a level that a picture shows, such as its floors, and which of them each place belongs to.
struct Stack {
    struct Slice {
        Range band;     ///< Of the heights of ground.
        int floor = 0;  ///< Its number, if it is one floor of several.
        std::shared_ptr<const Sheet> sheet;
    };

    std::shared_ptr<const Plan> plan;
    Canvas canvas;
    std::vector<Slice> slices;  ///< In rising order.

    /// Whether it is one slice that holds every place.
    [[nodiscard]] bool whole() const { return slices.size() == 1 && slices.front().band == Range(); }

    [[nodiscard]] std::optional<std::size_t> slice_of(const Spot& spot) const {
        if (whole()) return 0;
        const double footing = plan->footing(spot);
        for (std::size_t slice = slices.size(); slice-- > 0;) {
            if (slices[slice].band.contains(footing)) return slice;
        }
        return {};
    }
};

/// The grid that a layer is worked out on.
struct Grid {
    Lattice lattice;
    double radius_m = 0;  ///< The Gaussian's sigma.

    /// Layers that aren't amounts look at a disc about each cell: the one that spreads as far as the Gaussian.
    [[nodiscard]] double vicinity_m() const { return 2 * radius_m; }
};

}  // namespace footfall::maps
