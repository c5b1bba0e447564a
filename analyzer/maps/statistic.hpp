#pragma once

#include "analyzer/maps/heat.hpp"
#include "analyzer/maps/stack.hpp"
#include "analyzer/study/numbers.hpp"

namespace footfall::maps {

/// A statistic of a number, as a layer names it: "mean:speed", "min:health", "max:frame_ms", "p95:frame_ms".
struct Statistic {
    std::string number;
    std::optional<double> percentile;  ///< From 0, the minimum, to 100. Empty for the mean.

    /// "mean", "maximum", "95th percentile"
    [[nodiscard]] std::string name() const;
};

/// Empty if the layer doesn't have that form.
std::optional<Statistic> parse_statistic(const std::string& layer);

struct Measured {
    std::vector<Heat> heats;
    std::string unit;      ///< The number's, if it is known.
    bool sampled = false;  ///< Whether a percentile rests on only some of the values.
};

/// The statistic of the values near each cell, each weighted by how long it held. A percentile is the least value that
/// has that share of the weight at or below it.
Measured measure_statistic(const study::Selection& selection, const Statistic& statistic, study::End end,
                           const Stack& stack, const Grid& grid);

}  // namespace footfall::maps
