#pragma once

#include <map>
#include <span>
#include <vector>

#include "analyzer/maps/lattice.hpp"

namespace footfall::maps {

/// An amount in each cell: seconds, or a count.
struct Heat {
    Lattice lattice;
    std::vector<float> values;
    /// What fell outside the lattice, by row and column counted from the origin. It is never smoothed.
    std::map<std::pair<std::int64_t, std::int64_t>, double> strays;
    double total = 0;  ///< Strays included.

    [[nodiscard]] double stray_total() const;
};

/// Adds amounts up, cell by cell.
class Tally {
public:
    explicit Tally(const Lattice& lattice) : lattice_(lattice), sums_(lattice.cells()) {}

    /// The places are `xs` and `ys` times `metres_per_unit`.
    void add(std::span<const double> xs, std::span<const double> ys, double metres_per_unit,
             std::span<const double> amounts);
    void merge(const Tally& other);
    [[nodiscard]] Heat heat() const;

private:
    Lattice lattice_;
    std::vector<double> sums_;
    decltype(Heat::strays) strays_;
};

/// How many cells a Gaussian of this sigma reaches to each side.
std::size_t smoothing_reach(double radius_m, double cell_m);

/// Spreads each cell by a Gaussian. The lattice grows by the reach, so that the total is conserved.
void smooth(Heat& heat, double radius_m);

}  // namespace footfall::maps
