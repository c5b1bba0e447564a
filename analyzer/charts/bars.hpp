#pragma once

#include <string>
#include <vector>

namespace footfall::charts {

/// Values by category, for one group or for A and B. All text is plain.
struct Bars {
    struct Category {
        std::string label;  ///< In a histogram, that of its lower edge.
        std::string value;  ///< What a filter would call it.

        bool operator==(const Category&) const = default;
    };

    std::string title;
    std::string unit;  ///< Written after each number: "%", " s".
    std::string key;   ///< The filter's key that a click sets.
    bool histogram = false;
    std::vector<Category> categories;
    std::vector<std::vector<double>> groups;  ///< Each has a value for every category.

    bool operator==(const Bars&) const = default;
};

}  // namespace footfall::charts
