#include "analyzer/study/range.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace footfall::study {

std::optional<double> parse_number(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Range> parse_range(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (text.empty()) return {};
    const std::string_view low = text.substr(0, dots);
    const std::string_view high = dots == std::string_view::npos ? text : text.substr(dots + 2);
    const auto min = low.empty() ? -endless : parse_number(low);
    const auto max = high.empty() ? endless : parse_number(high);
    return min && max && *min <= *max ? std::optional(Range{*min, *max}) : std::nullopt;
}

std::string range_text(const Range& range) {
    const auto end = [](double value) { return std::isinf(value) ? std::string() : fmt::format("{}", value + 0.0); };
    return end(range.min) + ".." + end(range.max);
}

Spans::Spans(std::vector<Range> ranges) {
    std::erase_if(ranges, [](const Range& range) { return !(range.min <= range.max); });
    std::ranges::sort(ranges, {}, &Range::min);
    for (const Range& range : ranges) {
        if (!ranges_.empty() && range.min <= ranges_.back().max) {
            ranges_.back().max = std::max(ranges_.back().max, range.max);
        } else {
            ranges_.push_back(range);
        }
    }
}

std::vector<Range>::const_iterator Spans::first_reaching(double value) const {
    return std::ranges::lower_bound(ranges_, value, {}, &Range::max);
}

bool Spans::touches(const Range& range) const {
    const auto first = first_reaching(range.min);
    return first != ranges_.end() && first->min <= range.max;
}

double Spans::overlap(const Range& range) const {
    double sum = 0;
    for (auto own = first_reaching(range.min); own != ranges_.end() && own->min <= range.max; ++own)
        sum += std::min(own->max, range.max) - std::max(own->min, range.min);
    return sum;
}

Spans Spans::intersected(const Spans& other) const {
    Spans both;
    for (const Range& range : other.ranges_) {
        for (auto own = first_reaching(range.min); own != ranges_.end() && own->min <= range.max; ++own)
            both.ranges_.push_back({std::max(own->min, range.min), std::min(own->max, range.max)});
    }
    return both;
}

Spans Spans::shifted(double by) const {
    Spans moved = *this;
    for (Range& range : moved.ranges_) range = {range.min + by, range.max + by};
    return moved;
}

}  // namespace footfall::study
