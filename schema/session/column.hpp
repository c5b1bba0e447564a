#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace footfall::session {

/// The most samples in one run. A thousand fill SQLite's 4,096-byte pages with little left over.
inline constexpr std::size_t run_capacity = 1000;
inline constexpr std::size_t max_column_width = 4;

/// Unsigned integers of one width, 0 to 4 bytes, as byte planes: every low byte, then every second byte...
using Column = std::vector<std::uint8_t>;

/// Packs at the least width that holds them all.
Column pack_column(std::span<const std::uint32_t> values);

/// `column` must hold `values.size()` values: see `column_fits`.
void unpack_column(const Column& column, std::span<std::uint32_t> values);

/// Value `k` of the `count` that the column holds.
inline std::uint32_t unpack_one(const Column& column, std::size_t count, std::size_t k) {
    std::uint32_t value = 0;
    for (std::size_t at = k, shift = 0; at < column.size(); at += count, shift += 8)
        value |= std::uint32_t{column[at]} << shift;
    return value;
}

inline bool column_fits(const Column& column, std::size_t count) {
    return count >= 1 && count <= run_capacity && column.size() % count == 0 &&
           column.size() / count <= max_column_width;
}

/// Times in milliseconds. Sample k is at `origin + k * step + rest[k]`, so a steady rate takes no bytes.
struct TimeColumn {
    std::int64_t origin = 0;
    std::int64_t step = 0;
    Column rest;
};

/// The farthest that a packed value may lie from the first of its run, in its own ticks.
inline constexpr std::int64_t max_run_reach = (1 << 29) - 1;

/// `offsets` are milliseconds after `first_ms`, each within `max_run_reach`.
TimeColumn pack_times(std::int64_t first_ms, std::span<const std::int32_t> offsets);

void unpack_times(const TimeColumn& column, std::span<double> milliseconds);

/// Rounds to the nearest integer. Unlike `std::llround`, it compiles to a few inline instructions.
inline std::int64_t nearest(double value) { return static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5)); }

}  // namespace footfall::session
