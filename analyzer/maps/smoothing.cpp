#include "analyzer/maps/smoothing.hpp"

#include <array>
#include <numbers>

#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

/// Rows and columns are smoothed in turn. Among walls it takes several rounds for heat to go round corners evenly.
constexpr double most_rounds = 4;
constexpr std::size_t block = 64;
constexpr std::size_t cells_worth_a_thread = 200'000;

/// Each weight is the Gaussian's mass over its cell, so a sigma smaller than a cell still behaves.
std::vector<float> gaussian(double sigma_cells) {
    const std::size_t reach = smoothing_reach(sigma_cells, 1);
    const auto mass_below = [&](double cells) { return std::erf(cells / (sigma_cells * std::numbers::sqrt2)); };
    const double whole = 2 * mass_below(static_cast<double>(reach) + 0.5);
    std::vector<float> weights(2 * reach + 1);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double offset = static_cast<double>(i) - static_cast<double>(reach);
        weights[i] = static_cast<float>((mass_below(offset + 0.5) - mass_below(offset - 0.5)) / whole);
    }
    return weights;
}

/// `padded` must have a whole block to spare after the last value that is needed.
FOOTFALL_WIDE_LOOPS void convolve(const float* __restrict padded, std::span<const float> weights,
                                  std::span<float> out) {
    for (std::size_t first = 0; first < out.size(); first += block) {
        std::array<float, block> sums{};
        const float* window = padded + first;
        for (const float weight : weights) {
            for (std::size_t i = 0; i < block; ++i) sums[i] += weight * window[i];
            ++window;
        }
        std::copy_n(sums.begin(), std::min(block, out.size() - first),
                    out.begin() + static_cast<std::ptrdiff_t>(first));
    }
}

/// Smooths the cells between two walls.
void smooth_stretch(std::span<float> cells, std::span<const float> weights, std::vector<float>& padded) {
    if (std::ranges::all_of(cells, [](float value) { return value == 0; })) return;
    const std::size_t reach = weights.size() / 2;
    const std::size_t count = cells.size();
    std::ranges::copy(cells, padded.begin() + static_cast<std::ptrdiff_t>(reach));
    // Outwards, so that a short stretch mirrors its own reflections.
    for (std::size_t away = 0; away < reach; ++away) {
        padded[reach - 1 - away] = padded[reach + away];
        padded[reach + count + away] = padded[reach + count - 1 - away];
    }
    convolve(padded.data(), weights, cells);
}

/// `links` is empty if there are no walls. Otherwise `joined` is its bit for the next cell of a row.
void smooth_rows(std::span<float> values, std::size_t columns, std::span<const std::uint8_t> links, std::uint8_t joined,
                 std::span<const float> weights) {
    const std::size_t rows = values.size() / columns;
    const std::size_t workers = study::workers_for(values.size(), cells_worth_a_thread);
    study::in_parallel(workers, [&](std::size_t worker) {
        std::vector<float> padded(columns + weights.size() + block);
        const std::size_t end = rows * (worker + 1) / workers * columns;
        for (std::size_t first = rows * worker / workers * columns; first < end;) {
            std::size_t last = links.empty() ? first + columns - 1 : first;
            while (!links.empty() && (links[last] & joined) != 0) ++last;
            smooth_stretch(values.subspan(first, last + 1 - first), weights, padded);
            first = last + 1;
        }
    });
}

template <class Value>
void transpose(const std::vector<Value>& from, std::size_t columns, std::vector<Value>& to) {
    constexpr std::size_t strip = 16;
    const std::size_t rows = from.size() / columns;
    to.resize(from.size());
    const std::size_t workers = study::workers_for(from.size(), cells_worth_a_thread);
    study::in_parallel(workers, [&, source = from.data(), target = to.data()](std::size_t worker) {
        const std::size_t last_column = columns * (worker + 1) / workers;
        // A few columns at a time, so that what is read and what is written both stay in the cache.
        for (std::size_t left = columns * worker / workers; left < last_column; left += strip) {
            const std::size_t right = std::min(left + strip, last_column);
            for (std::size_t row = 0; row < rows; ++row) {
                for (std::size_t column = left; column < right; ++column)
                    target[column * rows + row] = source[row * columns + column];
            }
        }
    });
}

void settle(std::vector<float>& values, const Walls& walls) {
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        if (values[cell] == 0) continue;
        const float amount = std::exchange(values[cell], 0);
        values[walls.settle(cell)] += amount;
    }
}

}  // namespace

std::size_t smoothing_reach(double radius_m, double cell_m) {
    return static_cast<std::size_t>(std::ceil(3.5 * radius_m / cell_m));
}

void smooth(Heat& heat, double radius_m, const Walls& walls) {
    if (radius_m == 0) return;
    const Lattice& lattice = heat.lattice;
    const double variance = std::pow(radius_m / lattice.cell_m, 2);
    const double rounds = walls.any() ? std::clamp(std::floor(variance), 1.0, most_rounds) : 1;
    // Variances add, and each round adds that of a cell's width.
    const std::vector<float> weights = gaussian(std::sqrt((variance - (rounds - 1) / 12) / rounds));
    if (walls.any()) settle(heat.values, walls);
    std::vector<std::uint8_t> turned_links;
    transpose(walls.links(), lattice.columns, turned_links);
    std::vector<float> turned;
    for (int round = 0; round < rounds; ++round) {
        smooth_rows(heat.values, lattice.columns, walls.links(), Walls::next_column, weights);
        transpose(heat.values, lattice.columns, turned);
        smooth_rows(turned, lattice.rows, turned_links, Walls::next_row, weights);
        transpose(turned, lattice.rows, heat.values);
    }
}

}  // namespace footfall::maps
