#pragma once

#include "analyzer/compare/evidence.hpp"

namespace footfall::compare {

/// A patch of the map where B has more than A, or less.
struct Region {
    std::size_t slice = 0;
    maps::Spot peak;  ///< On the canvas.
    maps::Outlines outline;
    bool more = false;
    std::optional<double> p;  ///< For the whole map. Empty where no test could be made.
    /// A tester's mean there, on each side. NaN for a side with no value.
    std::array<double, 2> per_tester{};
    std::optional<study::Range> interval;  ///< 95%, of B less A.
    std::array<std::size_t, 2> testers{};  ///< Who had anything there.
    bool falls = false;                    ///< They are deaths, and nearly all by falling.
    std::string place;
    std::string sentence;
};

/// Around each of these cells in turn, unless an earlier region has taken it, up to `most`.
std::vector<Region> regions_around(std::span<const std::size_t> peaks, const Contrast& contrast,
                                   const Evidence& evidence, const Groups& groups, std::size_t most);

/// The mean of each side's testers in a column, less those with no value.
std::array<double, 2> means_of(const Groups& groups, const Values& values, std::size_t column);

}  // namespace footfall::compare
