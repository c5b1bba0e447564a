#pragma once

#include "analyzer/compare/groups.hpp"

namespace footfall::compare {

/// One number for each tester.
struct Measure {
    /// In the order that they are listed.
    enum class Topic : std::uint8_t { run, funnel, deaths, movement, zones, weapon_use, accuracy };

    Topic topic = Topic::run;
    std::string name;
    std::string unit;           ///< "%", "s", "m²", or empty for a count.
    std::vector<float> values;  ///< NaN for a tester who has none, such as the accuracy of a weapon never fired.
};

/// All that the sessions have the data for.
std::vector<Measure> take_measures(const Groups& groups);

}  // namespace footfall::compare
