#include "analyzer/maps/statistic.hpp"

#include <fmt/core.h>

#include "analyzer/maps/vicinity.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

struct Mean {
    double weight = 0;
    double sum = 0;

    static Mean of(const study::Measurement& one) { return {one.weight, one.weight * one.value}; }
    void add(const Mean& other) { *this = {weight + other.weight, sum + other.sum}; }
    [[nodiscard]] bool empty() const { return weight == 0; }
    [[nodiscard]] double value() const { return sum / weight; }
};

/// With a sign of -1, it is the least.
template <int Sign>
struct Greatest {
    double most = -study::endless;

    static Greatest of(const study::Measurement& one) { return {Sign * one.value}; }
    void add(const Greatest& other) { most = std::max(most, other.most); }
    [[nodiscard]] bool empty() const { return most == -study::endless; }
    [[nodiscard]] double value() const { return Sign * most; }
};

/// Kept small, as there may be one for every sample.
struct Value {
    float value = 0;
    float weight = 0;
    std::uint32_t cell = 0;
};

/// The values that one thread has measured. It keeps the first `exact` in each cell, and then ever fewer: every second
/// of the next `2 * exact`, every fourth of the next `4 * exact`, and so on. Each stands for those that follow it.
class Sampler {
public:
    Sampler(std::size_t cells, std::uint32_t exact) : tallies_(cells), exact_(exact) {}

    void add(std::size_t cell, const study::Measurement& one) {
        Tally& tally = tallies_[cell];
        if (tally.to_pass > 0) {
            --tally.to_pass;
            tally.weight += static_cast<float>(one.weight);
            return;
        }
        keep_newest(cell);
        tally = {static_cast<float>(one.value), static_cast<float>(one.weight), tally.kept + 1,
                 (1U << std::min(tally.kept / exact_, 30U)) - 1};
    }

    /// In rising order.
    std::vector<Value> take_values() {
        for (std::size_t cell = 0; cell < tallies_.size(); ++cell) keep_newest(cell);
        std::ranges::sort(values_, {}, &Value::value);
        return std::move(values_);
    }

    [[nodiscard]] bool thinned() const {
        return std::ranges::any_of(tallies_, [&](const Tally& tally) { return tally.kept > exact_; });
    }

private:
    /// A cell's newest value waits here, while its weight may still grow.
    struct Tally {
        float value = 0;
        float weight = 0;
        std::uint32_t kept = 0;
        std::uint32_t to_pass = 0;
    };

    void keep_newest(std::size_t cell) {
        if (const Tally& tally = tallies_[cell]; tally.kept > 0)
            values_.push_back({tally.value, tally.weight, static_cast<std::uint32_t>(cell)});
    }

    std::vector<Tally> tallies_;
    std::uint32_t exact_;
    std::vector<Value> values_;
};

/// The number that is measured, and where.
struct Gauge {
    const study::Selection* selection;
    std::string number;
    study::End end;
    Vicinity vicinity;

    /// Hands `add` a thread's share, a cell and a measurement in it. Returns the number's unit.
    std::string read(auto& shares, const auto& add) const {
        return study::for_each_measurement(*selection, number, end, shares.size(),
                                           [&](std::size_t worker, std::span<const study::Measurement> batch) {
                                               auto& share = shares[worker];
                                               for (const study::Measurement& one : batch) {
                                                   if (const auto cell = vicinity.cell_of(one.spot))
                                                       add(share, *cell, one);
                                               }
                                           });
    }
};

template <class Summary>
std::vector<Summary> near_each(const std::vector<Summary>& own, Vicinity& vicinity) {
    std::vector<Summary> near(own.size());
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        if (const Summary here = own[cell]; !here.empty())
            vicinity.for_each_near(cell, [&](std::size_t other) { near[other].add(here); });
    }
    return near;
}

template <class Summary>
Measured summarise(Gauge gauge) {
    using Cells = std::vector<Summary>;
    std::vector<Cells> shares(study::track_workers(*gauge.selection), Cells(gauge.vicinity.cells()));
    const std::string unit = gauge.read(shares, [](Cells& cells, std::size_t cell, const study::Measurement& one) {
        cells[cell].add(Summary::of(one));
    });
    for (; shares.size() > 1; shares.pop_back()) {
        for (std::size_t cell = 0; cell < shares.front().size(); ++cell) shares.front()[cell].add(shares.back()[cell]);
    }
    const Cells near = near_each(shares.front(), gauge.vicinity);
    return {gauge.vicinity.heats([&](std::size_t cell) { return near[cell].empty() ? NAN : near[cell].value(); }),
            unit};
}

/// A study of any usual size is exact. In a larger one, each vicinity still rests on hundreds of values.
std::uint32_t exact_values(const study::Selection& selection, const Vicinity& vicinity) {
    constexpr std::int64_t large_positions = 1'000'000;
    constexpr std::size_t in_a_vicinity = 180;
    return study::samples_of(selection) < large_positions
               ? UINT32_MAX
               : static_cast<std::uint32_t>(1 + in_a_vicinity / vicinity.disc_cells());
}

/// In rising order.
std::vector<Value> all_values(std::span<Sampler> samplers) {
    std::vector<std::vector<Value>> sorted(samplers.size());
    study::in_parallel(samplers.size(), [&](std::size_t share) { sorted[share] = samplers[share].take_values(); });
    std::vector<Value> values = std::move(sorted.front());
    for (const std::vector<Value>& more : std::span(sorted).subspan(1))
        std::ranges::inplace_merge(values, values.insert(values.end(), more.begin(), more.end()), {}, &Value::value);
    return values;
}

/// Goes up through all the values at once. A cell takes the one that brings its vicinity's weight to the share.
std::vector<float> percentiles(std::vector<Value> values, double percentile, Vicinity& vicinity,
                               const std::stop_token& stop) {
    std::vector<Mean> own(vicinity.cells());
    for (const Value& value : values) own[value.cell].weight += value.weight;
    // From the nearer end, cells are settled soonest.
    const bool down = percentile > 50;
    if (down) std::ranges::reverse(values);
    const double share = down ? 1 - percentile / 100 * (1 - 1e-6) : percentile / 100 * (1 - 1e-6);
    std::vector<double> lacking(own.size());
    std::ranges::transform(near_each(own, vicinity), lacking.begin(),
                           [&](const Mean& near) { return near.weight * share; });
    std::vector<float> found(own.size(), NAN);
    std::vector<bool> settled(own.size());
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

Measured find_percentile(Gauge gauge, double percentile) {
    std::vector<Sampler> samplers(study::track_workers(*gauge.selection),
                                  Sampler(gauge.vicinity.cells(), exact_values(*gauge.selection, gauge.vicinity)));
    const std::string unit = gauge.read(
        samplers, [](Sampler& sampler, std::size_t cell, const study::Measurement& one) { sampler.add(cell, one); });
    const std::vector<float> found =
        percentiles(all_values(samplers), percentile, gauge.vicinity, gauge.selection->stop);
    return {gauge.vicinity.heats([&](std::size_t cell) { return found[cell]; }), unit,
            std::ranges::any_of(samplers, &Sampler::thinned)};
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
    Gauge gauge{&selection, statistic.number, end, Vicinity(stack, grid)};
    if (!statistic.percentile) return summarise<Mean>(std::move(gauge));
    if (statistic.percentile == 0) return summarise<Greatest<-1>>(std::move(gauge));
    if (statistic.percentile == 100) return summarise<Greatest<1>>(std::move(gauge));
    return find_percentile(std::move(gauge), *statistic.percentile);
}

}  // namespace footfall::maps
