#pragma once

#include "analyzer/maps/layer.hpp"

namespace footfall::maps {

/// How a layer's values become colours, in every panel of a picture. Its numbers are in the legend's unit.
struct Scale {
    enum class Ramp : std::uint8_t {
        from_zero,  ///< Clear at zero.
        diverging,  ///< Clear at zero, which is its middle.
        opaque,     ///< For a statistic, where zero is a value like any other.
    };

    Ramp ramp = Ramp::from_zero;
    Range shown{0, 1};
    std::optional<Range> found;  ///< The least and the greatest value. Empty if there is nothing to show.
    double per_value = 1;        ///< What a cell's value is multiplied by: for an amount, one over the cell's area.

    [[nodiscard]] bool clips_high() const { return found && found->max > shown.max + 1e-3 * shown.length(); }
    [[nodiscard]] bool clips_low() const { return found && found->min < shown.min - 1e-3 * shown.length(); }
};

/// One huge hotspot, such as a spawn where someone idled, doesn't wash out the rest. The heats share a lattice.
Scale choose_scale(LayerKind kind, std::span<const Heat* const> heats, std::optional<double> top,
                   bool differences = false);

}  // namespace footfall::maps
