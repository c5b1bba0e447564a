#include "analyzer/import/guesses.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/records/time_reader.hpp"

namespace footfall::import {
namespace {

using Cells = std::span<const std::string_view>;

bool mostly(Cells cells, auto test) { return 2 * std::ranges::count_if(cells, test) > std::ssize(cells); }

bool has_fraction(std::string_view cell) { return cell.find_first_of(".,") != std::string_view::npos; }

std::size_t distinct(Cells cells) { return std::set(cells.begin(), cells.end()).size(); }

bool holds_dates_or_clocks(Cells cells) {
    NumberReader numbers({});
    TimeReader times({});
    return mostly(cells.first(std::min<std::size_t>(cells.size(), 20)), [&](std::string_view cell) {
        const auto time = times.read(cell, {}, numbers);
        // A whole number as large as a date may as well be an id, unless it changes.
        return time.known() && time.form != Time::Form::count &&
               (!looks_numeric(cell) || 2 * distinct(cells) > cells.size());
    });
}

/// As a clock does: from zero up, but for a restart now and then.
bool rises(Cells cells) {
    NumberReader numbers({});
    std::size_t ups = 0;
    std::size_t downs = 0;
    double before = NAN;
    for (const std::string_view cell : cells) {
        const double value = numbers.read(cell);
        if (value < 0) return false;
        ups += value > before ? 1 : 0;
        downs += value < before ? 1 : 0;
        if (!std::isnan(value)) before = value;
    }
    return ups > 10 * downs;
}

class Guesser {
public:
    Guesser(const Samples& samples, const ByRole& found) : samples_(samples), found_(found) {}

    ByRole guess() {
        for (std::size_t column = 0; column < samples_.size(); ++column) {
            const auto& [name, cells] = samples_[column];
            const bool unnamed = name.starts_with("column ") && name.find('.') == std::string::npos;
            const bool has_role =
                std::ranges::any_of(found_, [&](const auto& role) { return role.second == samples_[column].first; });
            if (cells.empty() || has_role) continue;
            if (!unnamed) {
                guess_vague(column);
            } else if (holds_dates_or_clocks(cells)) {
                guesses_.emplace(Role::t, name);
            } else {
                (mostly(cells, looks_numeric) ? numbers_ : words_).push_back(column);
            }
        }
        guess_numbers();
        guess_words();
        return guesses_;
    }

private:
    [[nodiscard]] Cells cells(std::size_t column) const { return samples_[column].second; }
    [[nodiscard]] bool lacks(Role role) const { return !found_.contains(role) && !guesses_.contains(role); }
    [[nodiscard]] bool has_kinds(std::size_t column) const {
        return std::ranges::any_of(std::set(cells(column).begin(), cells(column).end()), sounds_like_a_kind);
    }

    void give(Role role, std::size_t column) {
        if (lacks(role)) guesses_[role] = samples_[column].first;
    }

    void guess_vague(std::size_t column) {
        const std::string name = meaning_of(samples_[column].first).unwrapped;
        if (among(name, "name category label message what") && has_kinds(column)) return give(Role::kind, column);
        if (name == "when" && (holds_dates_or_clocks(cells(column)) || rises(cells(column))))
            return give(Role::t, column);
        if (among(name, "name id who") && lacks(Role::tester) && 2 * distinct(cells(column)) <= cells(column).size())
            give(name == "id" ? Role::actor : Role::tester, column);
    }

    void guess_numbers() {
        const auto is_whole = [&](std::size_t column) { return std::ranges::none_of(cells(column), has_fraction); };
        const bool placed = !lacks(Role::x);
        // Of the columns that rise, a row's number or a frame's comes before the time.
        if (lacks(Role::t) && numbers_.size() > (placed ? 0 : 3)) {
            auto time = std::ranges::find_if(numbers_, [&](std::size_t column) { return !is_whole(column); });
            const bool spare = placed || std::ranges::count_if(numbers_, std::not_fn(is_whole)) > 3;
            if (!spare || time == numbers_.end() || !rises(cells(*time))) time = numbers_.begin();
            if (!rises(cells(*time))) time = numbers_.end() - 1;
            if (rises(cells(*time))) {
                give(Role::t, *time);
                numbers_.erase(time);
            }
        }
        if (placed) return;
        if (numbers_.size() > 3 && std::ranges::count_if(numbers_, std::not_fn(is_whole)) == 3)
            std::erase_if(numbers_, is_whole);
        const bool adjacent = !numbers_.empty() && numbers_.back() - numbers_.front() + 1 == numbers_.size();
        if (!adjacent || numbers_.size() < 2 || numbers_.size() > 3) return;
        for (std::size_t axis = 0; axis < numbers_.size(); ++axis) give(static_cast<Role>(axis), numbers_[axis]);
    }

    void guess_words() {
        const auto is_id = [](std::string_view cell) { return std::ranges::any_of(cell, is_digit); };
        std::erase_if(words_, [&](std::size_t column) {
            return mostly(cells(column), [](std::string_view cell) {
                return among(cell, "True False true false at to in INFO DEBUG");
            });
        });
        auto kind = std::ranges::find_if(words_, [&](std::size_t column) { return has_kinds(column); });
        if (kind == words_.end() && words_.size() == 2) {
            kind = words_.end() - (mostly(cells(words_[1]), is_id) ? 2 : 1);
            if (mostly(cells(*kind), is_id)) kind = words_.end();
        }
        if (kind != words_.end() && lacks(Role::kind)) {
            give(Role::kind, *kind);
            words_.erase(kind);
        }
        if (words_.size() == 2 && lacks(Role::session) && lower_cased(cells(words_[0])[0]).starts_with('s') &&
            mostly(cells(words_[0]), is_id)) {
            give(Role::session, words_[0]);
            words_.erase(words_.begin());
        }
        if (!words_.empty()) give(Role::tester, words_[0]);
    }

    const Samples& samples_;
    const ByRole& found_;
    std::vector<std::size_t> numbers_;
    std::vector<std::size_t> words_;
    ByRole guesses_;
};

}  // namespace

Samples samples_of(const Rows& rows) {
    Samples samples;
    std::map<std::string_view, std::size_t> by_name;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        for (std::size_t cell = 0; row.shape != nullptr && cell < row.shape->names.size(); ++cell) {
            const auto [known, added] = by_name.try_emplace(row.shape->names[cell], samples.size());
            if (added) samples.emplace_back().first = known->first;
            if (!row[cell].empty()) samples[known->second].second.push_back(row[cell]);
        }
    }
    return samples;
}

ByRole guess_roles(const Samples& samples, const ByRole& found) { return Guesser(samples, found).guess(); }

std::optional<double> usual_whole_step(std::span<const std::string_view> cells) {
    std::vector<double> steps;
    std::optional<double> before;
    for (const std::string_view cell : cells) {
        const auto value = plain_number(cell);
        if (!value || has_fraction(cell)) return {};
        if (before && *value > *before) steps.push_back(*value - *before);
        before = value;
    }
    if (steps.size() < 10) return {};
    std::ranges::sort(steps);
    return steps[steps.size() / 2];
}

}  // namespace footfall::import
