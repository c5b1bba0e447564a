#include "analyzer/import/flatness.hpp"

#include <algorithm>

namespace footfall::import {

Flatness flatness_of(const Scatter& scatter) {
    std::array<double, 3> spread{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::vector<double> values;
        for (const Scatter::Dot& dot : scatter.dots()) {
            if (!std::isnan(dot.place[axis])) values.push_back(dot.place[axis]);
        }
        if (values.empty()) return Flatness::not_along_y;
        std::ranges::sort(values);
        const std::size_t outliers = values.size() / 20;
        spread[axis] = values[values.size() - 1 - outliers] - values[outliers];
    }
    const auto [x, y, z] = spread;
    if (3 * y < z && 2 * y <= x) return Flatness::plainly_along_y;
    return 1.5 * y < z ? Flatness::perhaps_along_y : Flatness::not_along_y;
}

}  // namespace footfall::import
