#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace footfall::study {

inline constexpr double endless = std::numeric_limits<double>::infinity();

/// Both ends are included. It starts as all numbers.
struct Range {
    double min = -endless;
    double max = endless;

    [[nodiscard]] bool contains(double value) const { return value >= min && value <= max; }
    [[nodiscard]] double length() const { return max - min; }
    bool operator==(const Range&) const = default;
};

/// A finite number that is the whole text, in any locale.
std::optional<double> parse_number(std::string_view text);

/// "2..5", "2..", "..5", or one number. Empty for anything else, and for ends in the wrong order.
std::optional<Range> parse_range(std::string_view text);

/// The form that `parse_range` reads.
std::string range_text(const Range& range);

/// A set of numbers, such as the times at which an actor held a weapon.
class Spans {
public:
    Spans() = default;
    /// The ranges may overlap, and come in any order. Those that are inside out hold nothing.
    explicit Spans(std::vector<Range> ranges);

    [[nodiscard]] bool contains(double value) const { return touches({value, value}); }
    [[nodiscard]] bool touches(const Range& range) const;
    /// How much of `range` is in the set.
    [[nodiscard]] double overlap(const Range& range) const;
    [[nodiscard]] Spans intersected(const Spans& other) const;
    [[nodiscard]] Spans shifted(double by) const;

    /// Apart from each other, in rising order.
    [[nodiscard]] const std::vector<Range>& ranges() const { return ranges_; }

private:
    [[nodiscard]] std::vector<Range>::const_iterator first_reaching(double value) const;

    std::vector<Range> ranges_;
};

}  // namespace footfall::study
