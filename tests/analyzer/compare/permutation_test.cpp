#include "analyzer/compare/permutation.hpp"

#include <bit>
#include <numeric>
#include <random>

#include "tests/support/files.hpp"

namespace footfall::test {
namespace {

using compare::Unit;
using compare::Values;

Values random_values(std::size_t testers, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    Values values(testers, std::vector<float>(5));
    for (auto& row : values) std::ranges::generate(row, [&] { return std::exponential_distribution<float>()(random); });
    return values;
}

/// The first `a` on side A, and the rest on B.
std::vector<Unit> apart(std::size_t a, std::size_t b) {
    std::vector<Unit> units(a + b);
    for (std::size_t tester = 0; tester < a + b; ++tester) units[tester][tester < a ? 0 : 1] = {tester};
    return units;
}

std::vector<Unit> paired(std::size_t pairs) {
    std::vector<Unit> units(pairs);
    for (std::size_t pair = 0; pair < pairs; ++pair) units[pair] = {{{pair}, {pairs + pair}}};
    return units;
}

/// The mean, and the sum of squares about it.
std::pair<double, double> moments(const std::vector<double>& values) {
    const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    return {mean, std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                        [&](double value) { return (value - mean) * (value - mean); })};
}

/// Student's t, as a textbook has it, with the testers in `mask` as B.
double two_sample_t(const Values& values, std::size_t column, unsigned mask) {
    std::array<std::vector<double>, 2> sides;
    for (std::size_t tester = 0; tester < values.size(); ++tester)
        sides[(mask >> tester) & 1U].push_back(values[tester][column]);
    const auto [mean_a, squares_a] = moments(sides[0]);
    const auto [mean_b, squares_b] = moments(sides[1]);
    const double per_group = 1.0 / static_cast<double>(sides[0].size()) + 1.0 / static_cast<double>(sides[1].size());
    return (mean_b - mean_a) / std::sqrt((squares_a + squares_b) / static_cast<double>(values.size() - 2) * per_group);
}

/// With the pairs in `mask` the other way round.
double paired_t(const Values& values, std::size_t column, unsigned mask) {
    std::vector<double> changes(values.size() / 2);
    for (std::size_t pair = 0; pair < changes.size(); ++pair)
        changes[pair] =
            (values[changes.size() + pair][column] - values[pair][column]) * ((mask >> pair) % 2 == 0 ? 1.0 : -1.0);
    const auto [mean, squares] = moments(changes);
    return mean / std::sqrt(squares / static_cast<double>(changes.size() * (changes.size() - 1)));
}

void expect_enumeration(const std::vector<Unit>& units, const Values& values, const std::vector<unsigned>& masks,
                        unsigned observed, const auto& t_of) {
    const compare::Contrast found = compare::contrast(units, values, {});
    ASSERT_EQ(found.maxima.size(), masks.size());
    for (std::size_t column = 0; column < 5; ++column) {
        const double t = t_of(values, column, observed);
        const auto as_extreme = std::ranges::count_if(masks, [&](unsigned mask) {
            return std::ranges::any_of(std::array{0U, 1U, 2U, 3U, 4U}, [&](std::size_t any) {
                return std::abs(t_of(values, any, mask)) >= std::abs(t) * (1 - 1e-4);
            });
        });
        EXPECT_NEAR(found.t(column), t, 0.01 * std::abs(t));
        EXPECT_DOUBLE_EQ(found.p(column), static_cast<double>(as_extreme) / static_cast<double>(masks.size()));
        EXPECT_EQ(found.p(column) <= 0.05, std::abs(found.t(column)) > found.critical());
    }
}

TEST(Permutation, SmallCasesEqualAnExactEnumeration) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        for (const auto& [a, b] : {std::pair(4U, 4U), std::pair(3U, 6U), std::pair(6U, 3U)}) {
            std::vector<unsigned> masks;
            for (unsigned mask = 0; mask < 1U << (a + b); ++mask) {
                if (std::popcount(mask) == static_cast<int>(b)) masks.push_back(mask);
            }
            Values values = random_values(a + b, seed);
            for (std::size_t tester = a; tester < a + b; ++tester) values[tester][0] += 4;
            expect_enumeration(apart(a, b), values, masks, ((1U << b) - 1) << a, two_sample_t);
        }
        std::vector<unsigned> flips(128);
        std::iota(flips.begin(), flips.end(), 0);
        expect_enumeration(paired(7), random_values(14, seed), flips, 0, paired_t);
    }
}

TEST(Permutation, SwappingTheSidesChangesOnlyTheSigns) {
    std::vector<Unit> mixed = paired(5);
    for (std::size_t tester = 10; tester < 24; ++tester) mixed.emplace_back()[tester % 2] = {tester};
    for (std::vector<Unit> units : {apart(12, 12), apart(6, 18), paired(12), mixed}) {
        const Values values = random_values(24, 3);
        const compare::Contrast one = compare::contrast(units, values, {.floor_share = 0.1});
        for (Unit& unit : units) std::swap(unit[0], unit[1]);
        const compare::Contrast other = compare::contrast(units, values, {.floor_share = 0.1});
        EXPECT_EQ(one.maxima, other.maxima);
        for (std::size_t column = 0; column < 5; ++column) EXPECT_EQ(one.t(column), -other.t(column));
    }
}

TEST(Permutation, ProofTakesFourASideOrSixPairs) {
    const auto can_prove = [](const std::vector<Unit>& units) { return compare::Design::of(units).can_prove(); };
    EXPECT_FALSE(can_prove(apart(1, 1)) || can_prove(apart(3, 3)) || can_prove(apart(1, 18)) || can_prove(paired(5)));
    EXPECT_TRUE(can_prove(apart(4, 4)) && can_prove(apart(3, 4)) && can_prove(apart(1, 19)) && can_prove(paired(6)));
}

}  // namespace
}  // namespace footfall::test
