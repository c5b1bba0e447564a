#pragma once

#include "analyzer/compare/measures.hpp"

namespace footfall::compare {

/// One row of the table of A against B.
struct Number {
    Measure::Topic topic = Measure::Topic::run;
    std::string name;
    std::string unit;
    std::array<std::vector<std::pair<std::string, double>>, 2> points;  ///< Each tester's name and value.
    std::array<double, 2> means{};                                      ///< NaN for a side with no points.
    /// Of B less A. It and `p` allow for the number of rows, and are empty with too few testers.
    std::optional<study::Range> interval;
    std::optional<double> p;

    [[nodiscard]] bool changed() const { return p && *p <= false_alarm_rate; }
    /// A side's mean, with its unit.
    [[nodiscard]] std::string mean_text(std::size_t side) const;
    /// "+2.1", and the interval in brackets if there is one.
    [[nodiscard]] std::string change_text() const;
};

std::vector<Number> compare_numbers(const Groups& groups);

}  // namespace footfall::compare
