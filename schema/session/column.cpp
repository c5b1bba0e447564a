#include "schema/session/column.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace footfall::session {

Column pack_column(std::span<const std::uint32_t> values) {
    std::uint32_t bits = 0;
    for (const std::uint32_t value : values) bits |= value;
    const auto width = static_cast<std::size_t>((32 - std::countl_zero(bits) + 7) / 8);
    Column column(width * values.size());
    for (std::size_t plane = 0; plane < width; ++plane) {
        const std::span bytes = std::span(column).subspan(plane * values.size());
        for (std::size_t k = 0; k < values.size(); ++k) bytes[k] = static_cast<std::uint8_t>(values[k] >> (8 * plane));
    }
    return column;
}

void unpack_column(const Column& column, std::span<std::uint32_t> values) {
    std::ranges::fill(values, 0U);
    for (std::size_t plane = 0; plane * values.size() < column.size(); ++plane) {
        const std::span bytes = std::span(column).subspan(plane * values.size());
        for (std::size_t k = 0; k < values.size(); ++k) values[k] |= std::uint32_t{bytes[k]} << (8 * plane);
    }
}

TimeColumn pack_times(std::int64_t first_ms, std::span<const std::int32_t> offsets) {
    const std::size_t count = offsets.size();
    const auto step =
        static_cast<std::int32_t>(count < 2 ? 0 : nearest(offsets.back() / static_cast<double>(count - 1)));
    const auto off_line = [&](std::size_t k) { return offsets[k] - static_cast<std::int32_t>(k) * step; };
    std::int32_t least = 0;
    for (std::size_t k = 0; k < count; ++k) least = std::min(least, off_line(k));
    std::array<std::uint32_t, run_capacity> rest{};
    for (std::size_t k = 0; k < count; ++k) rest[k] = static_cast<std::uint32_t>(std::int64_t{off_line(k)} - least);
    return {first_ms + least, step, pack_column(std::span(rest).first(count))};
}

void unpack_times(const TimeColumn& column, std::span<double> milliseconds) {
    std::array<std::uint32_t, run_capacity> rest{};
    unpack_column(column.rest, std::span(rest).first(milliseconds.size()));
    const auto origin = static_cast<double>(column.origin);
    const auto step = static_cast<double>(column.step);
    const auto count = static_cast<std::uint32_t>(milliseconds.size());
    for (std::uint32_t k = 0; k < count; ++k) milliseconds[k] = origin + k * step + rest[k];
}

}  // namespace footfall::session
