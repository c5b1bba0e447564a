#pragma once

#include <map>
#include <span>
#include <vector>

#include "analyzer/maps/lattice.hpp"

namespace footfall::maps {

/// A layer's value in each cell: an amount, such as seconds, or a ratio, or a statistic, which is NaN with no data.
struct Heat {
    Lattice lattice;
    std::vector<float> values;
    /// Amounts that fell outside the lattice, by row and column counted from the origin. They are never smoothed.
    std::map<std::pair<std::int64_t, std::int64_t>, double> strays;
    double total = 0;  ///< Of the amounts, strays included.
    /// Cells to hatch: too few visits for a risk, or ground that nobody reached. Empty for other layers.
    std::vector<bool> marked;
    /// The values that choose the colour scale: one from each small patch where anything happened.
    std::vector<float> typical;

    [[nodiscard]] double stray_total() const;

    /// Adds amounts that lie on the same lattice.
    void add(const Heat& other);
};

/// Sums amounts into the cells of `lattice`, which `fine.lattice` must divide.
Heat coarsened(const Heat& fine, const Lattice& lattice);

/// Adds amounts up, cell by cell.
class Tally {
public:
    explicit Tally(const Lattice& lattice) : lattice_(lattice), sums_(lattice.cells()) {}

    void add(const Spot& spot, double amount) { add({&spot.x, 1}, {&spot.y, 1}, {&amount, 1}); }
    /// At most `session::run_capacity` at a time.
    void add(std::span<const double> xs, std::span<const double> ys, std::span<const double> amounts);

    /// Of several tallies on one lattice.
    static Heat sum(std::span<const Tally* const> tallies);

private:
    Lattice lattice_;
    std::vector<double> sums_;
    decltype(Heat::strays) strays_;
};

}  // namespace footfall::maps
