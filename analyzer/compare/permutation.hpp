#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

/// Whether two groups of sessions differ. docs/comparing.md explains the method.
namespace footfall::compare {

inline constexpr double false_alarm_rate = 0.05;

/// Testers whose data can't be told apart as evidence, by their indices, on side A and on side B. One with testers on
/// both sides is paired.
using Unit = std::array<std::vector<std::size_t>, 2>;

/// For each tester, a value in each column: a map's cells, or a table's rows.
using Values = std::vector<std::vector<float>>;

struct Design {
    std::size_t paired = 0;
    std::array<std::size_t, 2> unpaired{};  ///< Both 0 unless both sides have some.

    static Design of(std::span<const Unit> units);

    /// The ways to deal the labels.
    [[nodiscard]] double arrangements() const;
    /// Whether the most extreme result would count.
    [[nodiscard]] bool can_prove() const;
};

struct TestSettings {
    /// With no more arrangements than this, all are tried.
    std::size_t permutations = 2000;
    /// Of the variance in a busy column. Columns in units of their own need 0.
    double floor_share = 0;
    std::stop_token stop;
};

/// B against A in every column at once. Swapping the sides changes only the signs.
struct Contrast {
    std::vector<float> difference;
    std::vector<float> error;   ///< The standard error of each difference.
    std::vector<float> maxima;  ///< The largest |t| of any column, for each arrangement tried, in rising order.

    [[nodiscard]] float t(std::size_t column) const { return difference[column] / error[column]; }
    /// The share of arrangements that had as large a |t| anywhere.
    [[nodiscard]] double p(std::size_t column) const;
    /// Any larger |t| is significant. Infinite if none could be.
    [[nodiscard]] double critical() const;
};

/// `units` must be in an order that doesn't depend on the sides.
Contrast contrast(std::span<const Unit> units, const Values& values, const TestSettings& settings);

}  // namespace footfall::compare
