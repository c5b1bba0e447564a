#include "analyzer/compare/numbers.hpp"

#include <fmt/core.h>

#include "analyzer/compare/sentences.hpp"

namespace footfall::compare {

std::string Number::mean_text(std::size_t side) const {
    if (std::isnan(means[side])) return "none";
    return fmt::format("{}{}{}", rough(means[side]), unit.empty() || unit == "%" ? "" : " ", unit);
}

std::string Number::change_text() const {
    const double change = means[1] - means[0];
    if (std::isnan(change)) return "";
    return fmt::format("{}{}{}", change >= 0.005 ? "+" : "", rough(change),
                       interval && interval->length() > 1e-6 ? fmt::format(" ({})", signed_range(*interval)) : "");
}

std::vector<Number> compare_numbers(const Groups& groups) {
    const std::vector<Measure> measures = take_measures(groups);
    Values values(groups.testers.size(), std::vector<float>(measures.size()));
    std::vector<Number> numbers;
    numbers.reserve(measures.size());
    for (std::size_t row = 0; row < measures.size(); ++row) {
        Number& number = numbers.emplace_back(Number{measures[row].topic, measures[row].name, measures[row].unit});
        for (std::size_t tester = 0; tester < values.size(); ++tester) {
            const float value = values[tester][row] = measures[row].values[tester];
            if (!std::isnan(value))
                number.points[groups.testers[tester].side].emplace_back(groups.testers[tester].name, value);
        }
        number.means = means_of(groups, values, row);
    }
    if (numbers.empty() || !Design::of(groups.units).can_prove()) return numbers;

    const Contrast test = contrast(groups.units, with_gaps_filled(values), {.stop = groups.sides[0].stop});
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        const double change = numbers[row].means[1] - numbers[row].means[0];
        if (std::isnan(change)) continue;
        // Filling the gaps shrank the difference and its error alike.
        const double present = static_cast<double>(numbers[row].points[0].size() + numbers[row].points[1].size()) /
                               static_cast<double>(values.size());
        const double margin = test.critical() * test.error[row] / present;
        numbers[row].interval = {change - margin, change + margin};
        numbers[row].p = test.p(row);
    }
    return numbers;
}

}  // namespace footfall::compare
