#include "analyzer/study/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace footfall::study {

std::string with_commas(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);  // fmt 9 groups the digits of unsigned numbers only.
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(number < 0 ? 0 - bits : bits));
}

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
    if (number == 1) return fmt::format("1 {}", one);
    return many.empty() ? fmt::format("{} {}s", with_commas(number), one)
                        : fmt::format("{} {}", with_commas(number), many);
}

std::string duration_text(double seconds) {
    if (seconds < 9.95) return fmt::format("{:g} s", std::round(seconds * 10) / 10);
    const std::int64_t whole = std::llround(seconds);
    if (whole < 60) return fmt::format("{} s", whole);
    const bool hours = whole >= 3600;
    const std::int64_t small = hours ? (whole + 30) / 60 : whole;
    const std::string large = fmt::format("{} {}", with_commas(small / 60), hours ? "h" : "min");
    return small % 60 == 0 ? large : fmt::format("{} {} {}", large, small % 60, hours ? "min" : "s");
}

std::string short_number(double value) {
    return std::abs(value) >= 999.5 && std::abs(value) < 1e15 ? with_commas(std::llround(value))
                                                              : fmt::format("{:.3g}", value);
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
    const std::size_t shown = std::min(items.size(), most);
    const std::string text =
        fmt::format("{}", fmt::join(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(shown), ", "));
    return shown == items.size() ? text : fmt::format("{} and {} more", text, items.size() - shown);
}

std::string counts_text(const std::map<std::string, std::int64_t>& counts) {
    std::vector<std::pair<std::string, std::int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater{}, &decltype(sorted)::value_type::second);
    std::vector<std::string> items;
    items.reserve(sorted.size());
    for (const auto& [name, count] : sorted) items.push_back(name + " " + with_commas(count));
    return items.empty() ? "none" : listed(items, 40);
}

}  // namespace footfall::study
