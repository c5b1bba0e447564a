#include "analyzer/maps/heat.hpp"

#include <array>
#include <numbers>
#include <numeric>

namespace footfall::maps {
namespace {

/// Each weight is the Gaussian's mass over its cell, so a sigma smaller than a cell still behaves.
std::vector<float> gaussian(double sigma_cells, std::size_t reach) {
    const auto mass_below = [&](double cells) { return std::erf(cells / (sigma_cells * std::numbers::sqrt2)); };
    const double whole = 2 * mass_below(static_cast<double>(reach) + 0.5);
    std::vector<float> weights(2 * reach + 1);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double offset = static_cast<double>(i) - static_cast<double>(reach);
        weights[i] = static_cast<float>((mass_below(offset + 0.5) - mass_below(offset - 0.5)) / whole);
    }
    return weights;
}

void add_scaled(std::span<float> target, std::span<const float> source, float weight) {
    for (std::size_t i = 0; i < source.size(); ++i) target[i] += weight * source[i];
}

}  // namespace

double Heat::stray_total() const {
    double sum = 0;
    for (const auto& [cell, amount] : strays) sum += amount;
    return sum;
}

void Tally::add(std::span<const double> xs, std::span<const double> ys, double metres_per_unit,
                std::span<const double> amounts) {
    const double scale = metres_per_unit / lattice_.cell_m;
    const double column_shift = Lattice::edge_bias - static_cast<double>(lattice_.first_column);
    const double row_shift = Lattice::edge_bias - static_cast<double>(lattice_.first_row);
    const auto columns = static_cast<std::int32_t>(lattice_.columns);
    const auto width = static_cast<double>(lattice_.columns);
    const auto depth = static_cast<double>(lattice_.rows);
    // A large grid misses the cache at most samples. Finding a block's cells first lets those misses overlap.
    std::array<std::int32_t, 256> cells{};
    for (std::size_t first = 0; first < amounts.size(); first += cells.size()) {
        const std::size_t count = std::min(cells.size(), amounts.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const double column = xs[first + i] * scale + column_shift;
            const double row = ys[first + i] * scale + row_shift;
            const bool inside = column >= 0 && column < width && row >= 0 && row < depth;
            cells[i] = inside ? static_cast<std::int32_t>(row) * columns + static_cast<std::int32_t>(column) : -1;
        }
        for (std::size_t i = 0, k = first; i < count; ++i, ++k) {
            if (cells[i] >= 0) [[likely]] {
                sums_[static_cast<std::size_t>(cells[i])] += amounts[k];
            } else if (amounts[k] != 0 && !std::isnan(ys[k])) {
                strays_[{Lattice::cell_along(ys[k] * metres_per_unit, lattice_.cell_m),
                         Lattice::cell_along(xs[k] * metres_per_unit, lattice_.cell_m)}] += amounts[k];
            }
        }
    }
}

void Tally::merge(const Tally& other) {
    std::ranges::transform(sums_, other.sums_, sums_.begin(), std::plus{});
    for (const auto& [cell, amount] : other.strays_) strays_[cell] += amount;
}

Heat Tally::heat() const {
    Heat heat{lattice_, {sums_.begin(), sums_.end()}, strays_, std::reduce(sums_.begin(), sums_.end())};
    heat.total += heat.stray_total();
    return heat;
}

std::size_t smoothing_reach(double radius_m, double cell_m) {
    return static_cast<std::size_t>(std::ceil(3.5 * radius_m / cell_m));
}

void smooth(Heat& heat, double radius_m) {
    const Lattice before = heat.lattice;
    const std::size_t reach = smoothing_reach(radius_m, before.cell_m);
    if (reach == 0) return;
    const std::vector<float> weights = gaussian(radius_m / before.cell_m, reach);
    const Lattice after{before.cell_m, before.first_column - static_cast<std::int64_t>(reach),
                        before.first_row - static_cast<std::int64_t>(reach), before.columns + 2 * reach,
                        before.rows + 2 * reach};
    std::vector<float> smoothed(after.cells());
    std::vector<float> spread(after.columns);
    for (std::size_t row = 0; row < before.rows; ++row) {
        const auto source = std::span(heat.values).subspan(row * before.columns, before.columns);
        if (std::ranges::all_of(source, [](float value) { return value == 0; })) continue;
        std::ranges::fill(spread, 0.0F);
        for (std::size_t i = 0; i < weights.size(); ++i) add_scaled(std::span(spread).subspan(i), source, weights[i]);
        for (std::size_t i = 0; i < weights.size(); ++i)
            add_scaled(std::span(smoothed).subspan((row + i) * after.columns), spread, weights[i]);
    }
    heat.lattice = after;
    heat.values = std::move(smoothed);
}

}  // namespace footfall::maps
