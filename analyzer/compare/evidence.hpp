#pragma once

#include "analyzer/compare/groups.hpp"
#include "analyzer/maps/scene.hpp"

namespace footfall::compare {

/// A layer as one map for each tester, on a grid coarser and smoother than a picture's. Cells are numbered through
/// the lattice of each slice in turn.
struct Evidence {
    maps::LayerKind layer = maps::LayerKind::presence;
    maps::Grid grid;
    Values smooth;
    /// The amounts as they fell. For a layer that isn't an amount, its values, with NaN where a tester has none.
    Values raw;
    /// Of deaths, how many in each cell were falls. Empty for other layers.
    std::vector<float> falls;

    [[nodiscard]] std::size_t slice_of(std::size_t cell) const { return cell / grid.lattice.cells(); }
    [[nodiscard]] maps::Spot middle_of(std::size_t cell) const {
        return grid.lattice.middle_of(cell % grid.lattice.cells());
    }
};

/// A NaN becomes the mean of its column, which is evidence for neither side.
Values with_gaps_filled(Values values);

/// `scene` is the view's picture of both sides. The grid follows from its extent alone.
Evidence gather_evidence(const Groups& groups, const study::View& view, const maps::Scene& scene);

}  // namespace footfall::compare
