#include "schema/session/run.hpp"

#include <algorithm>

#include "schema/session/content_hash.hpp"

namespace footfall::session {
namespace {

using Unpacked = std::array<std::uint32_t, run_capacity>;

Unpacked unpack(const Column& column, std::size_t count) {
    Unpacked values;  // NOLINT(*-member-init): unpack_column fills all that is read
    unpack_column(column, std::span(values).first(count));
    return values;
}

std::array<const Column*, 7> columns(const Run& run) {
    const auto& [x, y, z] = run.place;
    const auto& [yaw, pitch] = run.angle;
    return {&run.t.rest, &x, &y, &z, &yaw, &pitch, &run.mode};
}

Point corner(const RunExtent& extent, std::int64_t Span::* end) {
    const auto units = [&](std::size_t axis) {
        return static_cast<double>(extent.box[axis].*end) / static_cast<double>(extent.ticks_per_unit);
    };
    return {units(0), units(1), extent.has_z ? units(2) : unlogged};
}

}  // namespace

Point RunExtent::min_corner() const { return corner(*this, &Span::min); }
Point RunExtent::max_corner() const { return corner(*this, &Span::max); }

std::int64_t Run::checksum() const {
    ContentHash hash;
    for (const Column* column : columns(*this)) hash.add_bytes(std::as_bytes(std::span(*column)));
    return hash.checksum();
}

bool Run::well_formed() const {
    return std::ranges::all_of(columns(*this),
                               [&](const Column* column) { return column_fits(*column, extent.count); });
}

std::size_t Run::packed_bytes() const {
    std::size_t bytes = 0;
    for (const Column* column : columns(*this)) bytes += column->size();
    return bytes;
}

void Run::unpack_states(std::span<StateId> states) const {
    states = states.first(extent.count);
    unpack_column(mode, states);
    for (StateId& state : states) state /= 2;
}

void Run::unpack_weights(std::span<double> weights) const {
    const std::size_t count = extent.count;
    if (!extent.timed) {
        std::ranges::fill(weights.first(count), 1.0);
        return;
    }
    // A steady rate with no break is the usual case.
    std::uint8_t any_mode = 0;
    for (const std::uint8_t low_byte : std::span(mode).first(std::min(count, mode.size()))) any_mode |= low_byte;
    if (t.rest.empty() && t.step > 0 && (any_mode & 1U) == 0) {
        const auto step_ms = static_cast<double>(t.step);
        const double last_ms = static_cast<double>(t.origin) + static_cast<double>(count - 1) * step_ms;
        std::ranges::fill(weights.first(count), step_ms / 1000);
        weights[count - 1] = next_ms ? std::max(static_cast<double>(*next_ms) - last_ms, 0.0) / 1000 : 0;
        return;
    }
    std::array<double, run_capacity + 1> ms;  // NOLINT(*-member-init): filled just below
    unpack_times(t, std::span(ms).first(count));
    ms[count] = next_ms ? static_cast<double>(*next_ms) : ms[count - 1];
    const Unpacked modes = unpack(mode, count);
    for (std::size_t k = 0; k < count; ++k) {
        const double gap_ms = ms[k + 1] - ms[k];
        const auto joined = static_cast<std::int32_t>(~modes[k] & 1U);
        weights[k] = (gap_ms + std::abs(gap_ms)) * joined / 2000;  // The positive part, without a branch.
    }
}

double Run::time_of(std::size_t k) const {
    if (!extent.timed) return unlogged;
    const double on_line_ms = static_cast<double>(t.origin) + static_cast<double>(k) * static_cast<double>(t.step);
    return (on_line_ms + unpack_one(t.rest, extent.count, k)) / 1000;
}

Sample Run::sample(std::size_t k) const {
    const auto units = [&](std::size_t axis) {
        return (static_cast<double>(extent.box[axis].min) + unpack_one(place[axis], extent.count, k)) /
               static_cast<double>(extent.ticks_per_unit);
    };
    const auto degrees = [&](std::size_t which) {
        const std::uint32_t ticks = unpack_one(angle[which], extent.count, k);
        return ticks == 0 ? unlogged : (static_cast<double>(angle_origin[which]) + ticks) / ticks_per_degree;
    };
    const std::uint32_t its_mode = unpack_one(mode, extent.count, k);
    return {.t = time_of(k),
            .place = {units(0), units(1), extent.has_z ? units(2) : unlogged},
            .yaw = degrees(0),
            .pitch = degrees(1),
            .state = its_mode / 2,
            .break_after = (its_mode & 1U) != 0};
}

std::vector<Sample> Run::samples() const {
    std::vector<Sample> samples(extent.count);
    for (std::size_t k = 0; k < samples.size(); ++k) samples[k] = sample(k);
    return samples;
}

}  // namespace footfall::session
