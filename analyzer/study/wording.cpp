#include "analyzer/study/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "analyzer/study/ground.hpp"

namespace footfall::study {
namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// The letters to add, drop, change or swap, whatever their case.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> before_last = std::exchange(last, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], before_last[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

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

std::string clock_text(double seconds, bool with_tenths) {
    const std::int64_t tenths = std::llround(std::abs(seconds) * (with_tenths ? 10 : 1)) * (with_tenths ? 1 : 10);
    const std::int64_t minutes = tenths / 600;
    const std::string large =
        minutes < 60 ? std::to_string(minutes) : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
    return fmt::format("{}{}:{:02}{}", seconds < 0 && tenths > 0 ? "-" : "", large, tenths / 10 % 60,
                       with_tenths ? fmt::format(".{}", tenths % 10) : "");
}

double round_duration_up(double seconds) {
    for (const double step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (step >= seconds) return step;
    }
    return 3600 * round_step_up(std::max(seconds / 3600, 1.0));
}

std::string date_text(const std::string& started_at) {
    std::string text = started_at.substr(0, 16);
    std::ranges::replace(text, 'T', ' ');
    return text;
}

std::string coordinate_text(const session::Frame& frame, double metres) {
    const int decimals = std::max(0, static_cast<int>(std::lround(std::log10(frame.metres_per_unit * 100))));
    const double scale = std::pow(10, decimals);
    return fmt::format("{:.{}f}", std::round(to_game_units(frame, metres) * scale) / scale + 0.0, decimals);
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

std::string percent_text(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string did_you_mean(const std::string& word, const std::vector<std::string>& known) {
    constexpr std::size_t longest = 64;
    const std::size_t most_edits = word.size() >= 5 ? 2 : word.size() / 3;
    std::size_t fewest = most_edits + 1;
    const std::string* best = nullptr;
    for (const std::string& name : known) {
        if (std::max(word.size(), name.size()) > longest || name == word) continue;
        if (const std::size_t edits = edits_between(word, name); edits < fewest) {
            fewest = edits;
            best = &name;
        }
    }
    return best == nullptr ? "" : fmt::format(". Did you mean {}?", *best);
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
