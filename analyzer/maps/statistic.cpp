#include "analyzer/maps/statistic.hpp"

#include <fmt/core.h>

#include "analyzer/maps/vicinity.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

struct Summary {
    double weight = 0;
    double sum = 0;
    double min = study::endless;
    double max = -study::endless;

    void add(const Summary& other) {
        *this = {weight + other.weight, sum + other.sum, std::min(min, other.min), std::max(max, other.max)};
    }
};

/// Kept small, as there may be one for every sample.
struct Value {
    float value;
    float weight;
    std::uint32_t cell;
};

/// What one thread has measured.
class Share {
public:
    /// Where values are `wanted`, it keeps the first `exact` in each cell, and then ever fewer: every second of the
    /// next `2 * exact`, every fourth of the next `4 * exact`, and so on. Each stands for those that follow it.
    Share(std::size_t cells, bool wanted, std::uint32_t exact)
        : own(cells), tallies_(wanted ? cells : 0), exact_(exact) {}

    void add(std::size_t cell, const study::Measurement& one) {
        own[cell].add({one.weight, one.weight * one.value, one.value, one.value});
        if (tallies_.empty()) return;
        Tally& tally = tallies_[cell];
        if (tally.to_pass > 0) {
            --tally.to_pass;
            tally.passed += static_cast<float>(one.weight);
            return;
        }
        settle(tally);
        tally.last = static_cast<std::uint32_t>(values_.size());
        tally.to_pass = (1U << std::min(tally.kept++ / exact_, 30U)) - 1;
        values_.push_back(
            {static_cast<float>(one.value), static_cast<float>(one.weight), static_cast<std::uint32_t>(cell)});
    }

    /// In rising order.
    std::vector<Value> take_values() {
        for (Tally& tally : tallies_) settle(tally);
        std::ranges::sort(values_, {}, &Value::value);
        return std::move(values_);
    }

    [[nodiscard]] bool thinned() const {
        return std::ranges::any_of(tallies_, [&](const Tally& tally) { return tally.kept > exact_; });
    }

    std::vector<Summary> own;

private:
    struct Tally {
        std::uint32_t kept = 0;
        std::uint32_t last = 0;
        std::uint32_t to_pass = 0;
        float passed = 0;
    };

    void settle(Tally& tally) {
        if (tally.passed > 0) values_[tally.last].weight += std::exchange(tally.passed, 0.0F);
    }

    std::vector<Tally> tallies_;
    std::uint32_t exact_;
    std::vector<Value> values_;
};

/// A study of any usual size is exact. In a larger one, each vicinity still rests on hundreds of values.
std::uint32_t exact_values(const study::Selection& selection, const Vicinity& vicinity) {
    constexpr std::int64_t large_positions = 1'000'000;
    constexpr std::size_t in_a_vicinity = 180;
    std::int64_t positions = 0;
    for (const study::Entry* entry : selection.entries) positions += entry->positions;
    return positions < large_positions ? UINT32_MAX
                                       : static_cast<std::uint32_t>(1 + in_a_vicinity / vicinity.disc_cells());
}

/// Goes up through all the values at once. A cell takes the one that brings its vicinity's weight to the share.
std::vector<float> percentiles(std::span<Share> shares, std::span<const Summary> near, double percentile,
                               Vicinity& vicinity, const std::stop_token& stop) {
    std::vector<std::vector<Value>> sorted(shares.size());
    study::in_parallel(shares.size(), [&](std::size_t share) { sorted[share] = shares[share].take_values(); });
    std::vector<Value> values = std::move(sorted.front());
    for (const std::vector<Value>& more : std::span(sorted).subspan(1))
        std::ranges::inplace_merge(values, values.insert(values.end(), more.begin(), more.end()), {}, &Value::value);
    // From the nearer end, cells are settled soonest.
    const bool down = percentile > 50;
    if (down) std::ranges::reverse(values);
    const double share = down ? 1 - percentile / 100 * (1 - 1e-6) : percentile / 100 * (1 - 1e-6);
    std::vector<double> lacking(near.size());
    std::ranges::transform(near, lacking.begin(), [&](const Summary& summary) { return summary.weight * share; });
    std::vector<float> found(near.size());
    std::vector<bool> settled(near.size());
    for (const Value& value : values) {
        if (settled[value.cell]) continue;
        study::check(stop);
        bool any = false;
        vicinity.for_each_near(value.cell, [&](std::size_t cell) {
            if (lacking[cell] <= 0) return;
            lacking[cell] -= value.weight;
            found[cell] = value.value;
            any = true;
        });
        settled[value.cell] = !any;
    }
    return found;
}

}  // namespace

std::string Statistic::name() const {
    if (!percentile) return "mean";
    static const std::map<double, const char*> names{{0, "minimum"}, {50, "median"}, {100, "maximum"}};
    if (const auto found = names.find(*percentile); found != names.end()) return found->second;
    const auto whole = static_cast<std::size_t>(*percentile);
    const bool plain = static_cast<double>(whole) != *percentile || whole / 10 == 1 || whole % 10 > 3;
    return fmt::format("{:g}{} percentile", *percentile, std::array{"th", "st", "nd", "rd"}[plain ? 0 : whole % 10]);
}

std::optional<Statistic> parse_statistic(const std::string& layer) {
    const std::size_t colon = layer.find(':');
    if (colon == std::string::npos) return {};
    const std::string name = layer.substr(0, colon);
    const std::string number = layer.substr(colon + 1);
    static const std::map<std::string, std::optional<double>> named{
        {"mean", {}}, {"min", 0}, {"median", 50}, {"max", 100}};
    if (const auto found = named.find(name); found != named.end()) return Statistic{number, found->second};
    const auto percentile = name.starts_with('p') ? study::parse_number(name.substr(1)) : std::nullopt;
    if (!percentile || *percentile < 0 || *percentile > 100) return {};
    return Statistic{number, percentile};
}

Measured measure_statistic(const study::Selection& selection, const Statistic& statistic, study::End end,
                           const Stack& stack, const Grid& grid) {
    const double percentile = statistic.percentile.value_or(0);
    const bool needs_all = percentile > 0 && percentile < 100;
    Vicinity vicinity(stack, grid);
    std::vector<Share> shares(study::track_workers(selection),
                              Share(vicinity.cells(), needs_all, exact_values(selection, vicinity)));
    const std::string unit =
        study::for_each_measurement(selection, statistic.number, end, shares.size(),
                                    [&](std::size_t share, std::span<const study::Measurement> batch) {
                                        for (const study::Measurement& one : batch) {
                                            if (const auto cell = vicinity.cell_of(one.spot))
                                                shares[share].add(*cell, one);
                                        }
                                    });
    std::vector<Summary>& own = shares.front().own;
    for (const Share& other : std::span(shares).subspan(1)) {
        for (std::size_t cell = 0; cell < own.size(); ++cell) own[cell].add(other.own[cell]);
    }
    std::vector<Summary> near(own.size());
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        if (own[cell].weight > 0) vicinity.for_each_near(cell, [&](std::size_t other) { near[other].add(own[cell]); });
    }
    const std::vector<float> found =
        needs_all ? percentiles(shares, near, percentile, vicinity, selection.stop) : std::vector<float>();
    const auto value = [&](std::size_t cell) -> double {
        if (near[cell].weight == 0) return NAN;
        if (!statistic.percentile) return near[cell].sum / near[cell].weight;
        if (needs_all) return found[cell];
        return percentile == 0 ? near[cell].min : near[cell].max;
    };
    return {vicinity.heats(value), unit, std::ranges::any_of(shares, &Share::thinned)};
}

}  // namespace footfall::maps
