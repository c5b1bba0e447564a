#pragma once

#include <fmt/core.h>

#include <cmath>
#include <string>
#include <vector>

#include "analyzer/study/wording.hpp"

namespace footfall::charts {

/// Values by category, for one group or for A and B. All text is plain.
struct Bars {
    struct Category {
        std::string label;  ///< In a histogram, that of its lower edge.
        std::string value;  ///< What a filter would call it.

        bool operator==(const Category&) const = default;
    };

    static constexpr const char* seconds = " s";

    std::string title;
    std::string unit;  ///< Written after each number: "%", " m". Times are in `seconds`.
    std::string key;   ///< The filter's key that a click sets.
    bool histogram = false;
    std::vector<Category> categories;
    std::vector<std::vector<double>> groups;  ///< Each has a value for every category.

    /// A value with its unit, rounded but never to nothing. Each time takes the unit that suits it.
    [[nodiscard]] std::string text_of(double value) const {
        std::string own_unit = unit;
        if (unit == seconds && value >= 5 * 60) {
            const bool hours = value >= 5 * 3600;
            value /= hours ? 3600 : 60;
            own_unit = hours ? " h" : " min";
        }
        return (value >= 10 ? study::with_commas(std::llround(value)) : fmt::format("{:.2g}", value)) + own_unit;
    }

    bool operator==(const Bars&) const = default;
};

}  // namespace footfall::charts
