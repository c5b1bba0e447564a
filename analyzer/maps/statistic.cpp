#include "analyzer/maps/statistic.hpp"

#include <fmt/core.h>

#include "analyzer/maps/vicinity.hpp"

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

/// Kept small, as there is one for every sample.
struct Value {
    float value;
    float weight;
    std::uint32_t cell;
};

/// Goes up through all the values at once. A cell takes the one that brings its vicinity's weight to the share.
std::vector<float> percentiles(std::vector<Value> values, std::span<const Summary> near, double percentile,
                               Vicinity& vicinity, const std::stop_token& stop) {
    std::ranges::sort(values, {}, &Value::value);
    std::vector<double> lacking(near.size());
    std::ranges::transform(near, lacking.begin(),
                           [&](const Summary& summary) { return summary.weight * percentile / 100 * (1 - 1e-6); });
    std::vector<float> found(near.size());
    for (const Value& value : values) {
        study::check(stop);
        vicinity.for_each_near(value.cell, [&](std::size_t cell) {
            if (lacking[cell] <= 0) return;
            lacking[cell] -= value.weight;
            found[cell] = value.value;
        });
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
    std::vector<Summary> own(vicinity.cells());
    std::vector<Value> values;
    const std::string unit =
        study::for_each_measurement(selection, statistic.number, end, [&](const study::Measurement& one) {
            const auto cell = vicinity.cell_of(one.spot);
            if (!cell) return;
            own[*cell].add({one.weight, one.weight * one.value, one.value, one.value});
            if (needs_all)
                values.push_back(
                    {static_cast<float>(one.value), static_cast<float>(one.weight), static_cast<std::uint32_t>(*cell)});
        });
    std::vector<Summary> near(own.size());
    for (std::size_t cell = 0; cell < own.size(); ++cell) {
        if (own[cell].weight > 0) vicinity.for_each_near(cell, [&](std::size_t other) { near[other].add(own[cell]); });
    }
    const std::vector<float> found =
        needs_all ? percentiles(std::move(values), near, percentile, vicinity, selection.stop) : std::vector<float>();
    const auto value = [&](std::size_t cell) -> double {
        if (near[cell].weight == 0) return NAN;
        if (!statistic.percentile) return near[cell].sum / near[cell].weight;
        if (needs_all) return found[cell];
        return percentile == 0 ? near[cell].min : near[cell].max;
    };
    return {vicinity.heats(value), unit};
}

}  // namespace footfall::maps
