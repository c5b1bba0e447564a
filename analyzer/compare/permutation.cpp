#include "analyzer/compare/permutation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

#include "analyzer/study/source.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::compare {
namespace {

using Row = std::vector<float>;

/// Arrangements that tie but for rounding count as ties.
constexpr float tie = 1 - 1e-4F;
constexpr std::uint64_t seed = 1;

FOOTFALL_WIDE_LOOPS void add(Row& sum, const Row& row, float times) {
    for (std::size_t column = 0; column < sum.size(); ++column) sum[column] += row[column] * times;
}

/// A column that is the same for everyone becomes exactly 0, so that rounding can't pass for a difference.
Values above_least(Values values) {
    Row least = values.front();
    for (const Row& row : values) std::ranges::transform(least, row, least.begin(), std::ranges::min);
    for (Row& row : values) add(row, least, -1);
    return values;
}

Row mean_of(std::span<const std::size_t> testers, const Values& values) {
    Row mean(values.front().size());
    for (const std::size_t tester : testers) add(mean, values[tester], 1 / static_cast<float>(testers.size()));
    return mean;
}

/// Which pairs are the other way round, and which of the unpaired units are in the chosen group.
struct Arrangement {
    std::vector<std::uint8_t> flipped;
    std::vector<std::uint8_t> chosen;
};

/// The data as the chosen side less the other. That is the side with fewer unpaired units, or else with the first of
/// them, so that swapping A and B leaves every sum as it was.
class Sums {
public:
    Sums(std::span<const Unit> units, const Values& values, double floor_share)
        : design_(Design::of(units)), pair_squares_(values.front().size()), squares_(pair_squares_) {
        const auto first =
            std::ranges::find_if(units, [](const Unit& unit) { return unit[0].empty() || unit[1].empty(); });
        const auto [a, b] = design_.unpaired;
        if (a > 0) side_ = a > b || (a == b && (*first)[0].empty()) ? 1 : 0;
        for (const Unit& unit : units) {
            if (!unit[0].empty() && !unit[1].empty()) {
                add(pairs_.emplace_back(mean_of(unit[side_], values)), mean_of(unit[1 - side_], values), -1);
            } else if (a > 0) {
                singles_.push_back(mean_of(unit[unit[0].empty() ? 1 : 0], values));
                observed_.chosen.push_back(unit[side_].empty() ? 0 : 1);
            }
        }
        observed_.flipped.resize(pairs_.size());
        centre_singles();
        for (const Row& row : pairs_) add_squares(pair_squares_, row);
        for (const Row& row : singles_) add_squares(squares_, row);
        weigh();
        set_floor(floor_share);
    }

    [[nodiscard]] const Design& design() const { return design_; }
    [[nodiscard]] const Arrangement& observed() const { return observed_; }
    [[nodiscard]] float sign() const { return side_ == 1 ? 1.0F : -1.0F; }

    /// Fills in each column's difference and its variance, and returns the largest |t|.
    FOOTFALL_WIDE_LOOPS float evaluate(const Arrangement& arrangement, Row& difference, Row& variance) const {
        Row& paired = difference;
        Row& chosen = variance;
        paired.assign(squares_.size(), 0);
        chosen.assign(squares_.size(), 0);
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair)
            add(paired, pairs_[pair], arrangement.flipped[pair] != 0 ? -1.0F : 1.0F);
        for (std::size_t single = 0; single < singles_.size(); ++single) {
            if (arrangement.chosen[single] != 0) add(chosen, singles_[single], 1);
        }
        // Copies and plain pointers, so that the compiler can see that the loop's writes change none of them.
        const Weights w = weights_;
        float* __restrict const differences = difference.data();
        float* __restrict const variances = variance.data();
        const float* const pair_squares = pair_squares_.data();
        const float* const squares = squares_.data();
        const float* const floors = floor_.data();
        // Floats that aren't negative sort as their bits do, and a maximum of integers is vectorised.
        std::int32_t most = 0;
        for (std::size_t column = 0, columns = squares_.size(); column < columns; ++column) {
            const float p = differences[column];
            const float c = variances[column];
            const float change = p * w.per_pair * w.pair_weight + c * w.per_group * (1 - w.pair_weight);
            const float spread = std::abs(pair_squares[column] - p * p * w.per_pair) * w.pair_scale +
                                 std::abs(squares[column] - c * c * w.per_group) * w.single_scale + floors[column];
            differences[column] = change;
            variances[column] = spread;
            most = std::max(most, std::bit_cast<std::int32_t>(change * change / spread));
        }
        return std::sqrt(std::bit_cast<float>(most));
    }

    /// Most of a map is empty, and an empty column's t is next to 0 in every arrangement.
    void drop_empty_columns() {
        const auto thin = [&](Row& row) {
            std::size_t kept = 0;
            for (std::size_t column = 0; column < empty_.size(); ++column) {
                if (!empty_[column]) row[kept++] = row[column];
            }
            row.resize(kept);
        };
        std::ranges::for_each(pairs_, thin);
        std::ranges::for_each(singles_, thin);
        for (Row* row : {&pair_squares_, &squares_, &floor_}) thin(*row);
    }

private:
    struct Weights {
        float per_pair = 0;
        float per_group = 0;
        float pair_weight = 0;
        float pair_scale = 0;
        float single_scale = 0;
    };

    static void add_squares(Row& sum, const Row& row) {
        for (std::size_t column = 0; column < sum.size(); ++column) sum[column] += row[column] * row[column];
    }

    /// Then they sum to nothing, so one group's sum tells the other's.
    void centre_singles() {
        Row mean(squares_.size());
        for (const Row& row : singles_) add(mean, row, 1 / static_cast<float>(singles_.size()));
        for (Row& row : singles_) add(row, mean, -1);
    }

    /// The paired and the unpaired estimate each count as much as a like number of pairs would.
    void weigh() {
        const auto pairs = static_cast<float>(design_.paired);
        const auto [a, b] = design_.unpaired;
        weights_.per_pair = pairs > 0 ? 1 / pairs : 0;
        weights_.per_group = a > 0 ? 1 / static_cast<float>(a) + 1 / static_cast<float>(b) : 0;
        weights_.pair_weight = a > 0 ? pairs / (pairs + 2 / weights_.per_group) : 1;
        weights_.pair_scale =
            weights_.pair_weight * weights_.pair_weight * weights_.per_pair / std::max(pairs - 1, 1.0F);
        weights_.single_scale = (1 - weights_.pair_weight) * (1 - weights_.pair_weight) * weights_.per_group /
                                std::max(static_cast<float>(a + b) - 2, 1.0F);
    }

    /// From the variance that there would be with no difference, which is the same under every arrangement.
    void set_floor(double share) {
        floor_.resize(squares_.size());
        for (std::size_t column = 0; column < floor_.size(); ++column)
            floor_[column] = pair_squares_[column] * weights_.pair_scale + squares_[column] * weights_.single_scale;
        Row busy = floor_;
        const float largest = busy.empty() ? 0 : std::ranges::max(busy);
        std::erase_if(busy, [&](float variance) { return variance <= largest * 1e-6F; });
        std::ranges::sort(busy);
        const float least = busy.empty() ? 0 : static_cast<float>(share) * busy[busy.size() * 9 / 10];
        empty_.resize(floor_.size());
        std::transform(floor_.begin(), floor_.end(), empty_.begin(),
                       [&](float variance) { return variance <= least * 1e-5F; });
        // The small share of its own keeps a column finite where the two groups don't overlap at all.
        for (float& variance : floor_) variance = std::max(least + variance * 1e-3F, 1e-30F);
    }

    Design design_;
    std::size_t side_ = 1;
    std::vector<Row> pairs_;
    std::vector<Row> singles_;
    Arrangement observed_;
    Row pair_squares_;
    Row squares_;
    Row floor_;
    std::vector<bool> empty_;
    Weights weights_;
};

std::vector<Arrangement> every_arrangement(Arrangement arrangement) {
    std::vector<Arrangement> all;
    std::ranges::sort(arrangement.chosen);
    do {
        for (std::size_t flips = 0; flips < std::size_t{1} << arrangement.flipped.size(); ++flips) {
            for (std::size_t pair = 0; pair < arrangement.flipped.size(); ++pair)
                arrangement.flipped[pair] = (flips >> pair) & 1U;
            all.push_back(arrangement);
        }
    } while (std::ranges::next_permutation(arrangement.chosen).found);
    return all;
}

/// The observed one first, as it must count among them.
std::vector<Arrangement> some_arrangements(const Arrangement& observed, std::size_t count) {
    std::vector<Arrangement> some(count, observed);
    std::mt19937_64 random(seed);
    for (Arrangement& one : std::span(some).subspan(1)) {
        for (std::uint8_t& flipped : one.flipped) flipped = random() & 1U;
        // Not std::shuffle, which differs between standard libraries.
        for (std::size_t left = one.chosen.size(); left > 1; --left)
            std::swap(one.chosen[left - 1], one.chosen[random() % left]);
    }
    return some;
}

}  // namespace

Design Design::of(std::span<const Unit> units) {
    Design design;
    for (const Unit& unit : units)
        ++(unit[0].empty() || unit[1].empty() ? design.unpaired[unit[0].empty() ? 1 : 0] : design.paired);
    if (design.unpaired[0] == 0 || design.unpaired[1] == 0) design.unpaired = {};
    return design;
}

double Design::arrangements() const {
    double ways = std::pow(2.0, static_cast<double>(paired));
    for (std::size_t k = 1; k <= unpaired[0]; ++k)
        ways *= static_cast<double>(unpaired[1] + k) / static_cast<double>(k);
    return std::round(ways);
}

bool Design::can_prove() const {
    // With sides of one size, each arrangement has a mirror image that is just as extreme.
    return (unpaired[0] == unpaired[1] ? 2 : 1) <= false_alarm_rate * arrangements();
}

double Contrast::p(std::size_t column) const {
    return static_cast<double>(maxima.end() - std::ranges::lower_bound(maxima, std::abs(t(column)) * tie)) /
           static_cast<double>(maxima.size());
}

double Contrast::critical() const {
    const auto allowed = static_cast<std::size_t>(false_alarm_rate * static_cast<double>(maxima.size()));
    return allowed == 0 ? INFINITY : maxima[maxima.size() - 1 - allowed] / tie;
}

Contrast contrast(std::span<const Unit> units, const Values& values, const TestSettings& settings) {
    Sums sums(units, above_least(values), settings.floor_share);
    Contrast result;
    sums.evaluate(sums.observed(), result.difference, result.error);
    for (float& difference : result.difference) difference *= sums.sign();
    for (float& error : result.error) error = std::sqrt(error);

    sums.drop_empty_columns();
    const bool few = sums.design().arrangements() <= static_cast<double>(settings.permutations);
    const std::vector<Arrangement> arrangements =
        few ? every_arrangement(sums.observed()) : some_arrangements(sums.observed(), settings.permutations);
    result.maxima.resize(arrangements.size());
    const std::size_t workers =
        study::workers_for(arrangements.size() * units.size() * result.error.size(), 20'000'000);
    study::in_parallel(workers, [&](std::size_t worker) {
        Row difference;
        Row variance;
        for (std::size_t index = worker; index < arrangements.size(); index += workers) {
            study::check(settings.stop);
            result.maxima[index] = sums.evaluate(arrangements[index], difference, variance);
        }
    });
    std::ranges::sort(result.maxima);
    return result;
}

}  // namespace footfall::compare
