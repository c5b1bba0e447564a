#include "analyzer/maps/scale.hpp"

namespace footfall::maps {
namespace {

double quantile(std::vector<float>& values, std::size_t percent) {
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(((values.size() - 1) * percent + 50) / 100);
    std::ranges::nth_element(values, at);
    return *at;
}

/// Widens a range to round numbers.
Range rounded(const Range& range) {
    const double step = round_step_up(std::max({range.length(), std::abs(range.max) * 1e-3, 1e-12}) / 10);
    const double low = std::floor(range.min / step + 1e-5) * step;
    return {low, std::max(std::ceil(range.max / step - 1e-5) * step, low + step)};
}

/// Marked cells don't count: their values can't be trusted.
std::optional<Range> extremes(std::span<const Heat* const> heats) {
    float min = INFINITY;
    float max = -INFINITY;
    for (const Heat* heat : heats) {
        for (std::size_t cell = 0; cell < heat->values.size(); ++cell) {
            if (!heat->marked.empty() && heat->marked[cell]) continue;
            min = std::min(min, heat->values[cell]);
            max = std::max(max, heat->values[cell]);
        }
    }
    return min <= max ? std::optional(Range{min, max}) : std::nullopt;
}

Range usual_range(std::vector<float> typical, const Scale& scale, const Range& found) {
    if (scale.ramp == Scale::Ramp::opaque) {
        if (typical.empty()) return rounded(found);
        const Range usual{quantile(typical, 1), quantile(typical, 99)};
        return rounded(usual.length() > found.length() / 1000 ? usual : found);
    }
    std::erase(typical, 0.0F);
    for (float& value : typical) value = std::abs(value);
    const double top = std::max(found.max, -found.min);
    const double usual =
        typical.empty() ? top : std::min(2 * quantile(typical, 95), 5 * quantile(typical, 75)) * scale.per_value;
    // A peak that is only a little higher isn't worth clipping.
    return rounded({0, top > 1.25 * usual ? usual : top});
}

}  // namespace

Scale choose_scale(LayerKind kind, std::span<const Heat* const> heats, std::optional<double> top, bool differences) {
    Scale scale;
    if (kind == LayerKind::statistic) scale.ramp = Scale::Ramp::opaque;
    if (kind == LayerKind::balance || differences) scale.ramp = Scale::Ramp::diverging;
    if (is_amount(kind)) scale.per_value = 1 / std::pow(heats.front()->lattice.cell_m, 2);
    if (kind == LayerKind::reach) scale.per_value = 100;

    const auto values = extremes(heats);
    if (!values || (kind != LayerKind::statistic && *values == Range{0, 0})) return scale;
    const Range found{values->min * scale.per_value, values->max * scale.per_value};
    std::vector<float> typical;
    for (const Heat* heat : heats) typical.insert(typical.end(), heat->typical.begin(), heat->typical.end());
    scale.found = found;
    scale.shown = kind == LayerKind::reach ? Range{0, 100} : usual_range(std::move(typical), scale, found);
    if (top) scale.shown = {scale.shown.min < *top ? scale.shown.min : 0, *top};
    if (scale.ramp == Scale::Ramp::diverging) scale.shown.min = -scale.shown.max;
    return scale;
}

}  // namespace footfall::maps
