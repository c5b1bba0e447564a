#include "schema/session/open_run.hpp"

#include <algorithm>
#include <numeric>

namespace footfall::session {
namespace {

constexpr std::size_t time_index = 3;
constexpr std::int32_t no_angle = std::numeric_limits<std::int32_t>::max();
constexpr double max_unwrapped_degrees = 1e6;

std::int32_t angle_ticks(double degrees) {
    if (std::isnan(degrees)) return no_angle;
    if (std::abs(degrees) > max_unwrapped_degrees) degrees = std::fmod(degrees, 360);
    return static_cast<std::int32_t>(nearest(degrees * ticks_per_degree));
}

Span span_of(std::span<const std::int32_t> offsets, std::int64_t first) {
    const auto [min, max] = std::ranges::minmax(offsets);
    return {first + min, first + max};
}

/// Packs each value as its distance above `origin`, and `no_angle` as 0.
Column pack_above(std::span<const std::int32_t> values, std::int32_t origin) {
    std::array<std::uint32_t, run_capacity> above{};
    for (std::size_t k = 0; k < values.size(); ++k) {
        above[k] = values[k] == no_angle ? 0 : static_cast<std::uint32_t>(values[k] - origin);
    }
    return pack_column(std::span(above).first(values.size()));
}

}  // namespace

std::int64_t ticks_per_unit(const Frame& frame) {
    auto ticks = static_cast<std::int64_t>(std::ceil(frame.metres_per_unit * 500));
    while (1'000'000'000 % ticks != 0) ++ticks;
    return ticks;
}

bool OpenRun::try_add(const Sample& sample, std::int64_t ticks_per_unit) {
    const bool timed = !std::isnan(sample.t);
    const bool has_z = !std::isnan(sample.place[2]);
    const auto scale = static_cast<double>(ticks_per_unit);
    const std::array ticks{nearest(sample.place[0] * scale), nearest(sample.place[1] * scale),
                           has_z ? nearest(sample.place[2] * scale) : 0, timed ? nearest(sample.t * 1000) : 0};
    if (rows_.empty()) {
        first_ = ticks;
        ticks_per_unit_ = ticks_per_unit;
        timed_ = timed;
        has_z_ = has_z;
    } else if (rows_.size() == run_capacity || ticks_per_unit != ticks_per_unit_ || timed != timed_ ||
               has_z != has_z_) {
        return false;
    }
    Row row{{}, {angle_ticks(sample.yaw), angle_ticks(sample.pitch)}, sample.state * 2 + (sample.break_after ? 1 : 0)};
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const std::int64_t offset = ticks[i] - first_[i];
        if (std::abs(offset) > max_run_reach) return false;
        row.offset[i] = static_cast<std::int32_t>(offset);
    }
    rows_.push_back(row);
    return true;
}

void OpenRun::cut() {
    if (!rows_.empty()) rows_.back().mode |= 1U;
}

Sample OpenRun::pop() {
    const Row row = rows_.back();
    rows_.pop_back();
    const auto value = [&](std::size_t i, std::int64_t per_unit) {
        return static_cast<double>(first_[i] + row.offset[i]) / static_cast<double>(per_unit);
    };
    const auto degrees = [](std::int32_t ticks) { return ticks == no_angle ? unlogged : ticks / ticks_per_degree; };
    return {
        .t = timed_ ? value(time_index, 1000) : unlogged,
        .place = {value(0, ticks_per_unit_), value(1, ticks_per_unit_), has_z_ ? value(2, ticks_per_unit_) : unlogged},
        .yaw = degrees(row.angle[0]),
        .pitch = degrees(row.angle[1]),
        .state = row.mode / 2,
        .break_after = (row.mode & 1U) != 0};
}

Run OpenRun::pack(ActorId actor, double next_t) const {
    Run run;
    RunExtent& extent = run.extent;
    extent.actor = actor;
    extent.count = static_cast<std::uint32_t>(rows_.size());
    extent.ticks_per_unit = ticks_per_unit_;
    extent.timed = timed_;
    extent.has_z = has_z_;

    std::vector<std::int32_t> values(rows_.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::ranges::transform(rows_, values.begin(), [axis](const Row& row) { return row.offset[axis]; });
        extent.box[axis] = span_of(values, first_[axis]);
        run.place[axis] = pack_above(values, static_cast<std::int32_t>(extent.box[axis].min - first_[axis]));
    }
    for (std::size_t i = 0; i < run.angle.size(); ++i) {
        std::ranges::transform(rows_, values.begin(), [i](const Row& row) { return row.angle[i]; });
        const std::int32_t least = std::ranges::min(values);
        if (least == no_angle) continue;
        run.angle_origin[i] = least - 1;
        run.angle[i] = pack_above(values, least - 1);
    }
    std::vector<std::uint32_t> modes(rows_.size());
    std::ranges::transform(rows_, modes.begin(), &Row::mode);
    run.mode = pack_column(modes);
    if (!timed_) return run;

    std::ranges::transform(rows_, values.begin(), [](const Row& row) { return row.offset[time_index]; });
    extent.t_ms = span_of(values, first_[time_index]);
    run.t = pack_times(first_[time_index], values);
    if (!std::isnan(next_t)) run.next_ms = nearest(next_t * 1000);
    std::vector<double> weights(rows_.size());
    run.unpack_weights(weights);
    extent.weight_ms = nearest(std::reduce(weights.begin(), weights.end()) * 1000);
    return run;
}

}  // namespace footfall::session
