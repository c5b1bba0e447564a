#include "analyzer/import/flatness.hpp"

#include <algorithm>

namespace footfall::import {
namespace {

/// With fewer, values repeat by chance.
constexpr std::size_t enough_to_show_floors = 200;

/// How many bins of this width the sorted values fill, if they were spread evenly over them.
double bins_filled(const std::vector<double>& values, double width) {
    double entropy = 0;
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::upper_bound(first, values.end(), *first + width);
        const double share = static_cast<double>(end - first) / static_cast<double>(values.size());
        entropy -= share * std::log(share);
        first = end;
    }
    return std::exp(entropy);
}

bool y_is_least(const std::array<double, 3>& sizes) { return 3 * sizes[1] < sizes[2] && 2 * sizes[1] <= sizes[0]; }

}  // namespace

Flatness flatness_of(const Scatter& scatter) {
    std::array<std::vector<double>, 3> values;
    std::array<double, 3> spread{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::vector<double>& own = values[axis];
        for (const Scatter::Dot& dot : scatter.dots()) {
            if (!std::isnan(dot.place[axis])) own.push_back(dot.place[axis]);
        }
        if (own.empty()) return Flatness::not_along_y;
        std::ranges::sort(own);
        const std::size_t outliers = own.size() / 20;
        spread[axis] = own[own.size() - 1 - outliers] - own[outliers];
    }
    if (y_is_least(spread)) return Flatness::plainly_along_y;
    // In a tall level, heights still keep to a few floors.
    const auto filled = [&](std::size_t axis) { return bins_filled(values[axis], std::ranges::max(spread) / 500); };
    const bool floors = values[2].size() >= enough_to_show_floors && y_is_least({filled(0), filled(1), filled(2)});
    if (floors && spread[1] < spread[2]) return Flatness::plainly_along_y;
    return floors || 1.5 * spread[1] < spread[2] ? Flatness::perhaps_along_y : Flatness::not_along_y;
}

}  // namespace footfall::import
