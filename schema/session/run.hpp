#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "schema/session/column.hpp"
#include "schema/session/records.hpp"

namespace footfall::session {

using RunId = std::int64_t;

/// The least and greatest of some ticks, both included.
struct Span {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

/// What is known of a run without reading its samples.
struct RunExtent {
    RunId id = 0;
    ActorId actor = 0;
    std::uint32_t count = 0;
    std::int64_t ticks_per_unit = 1;
    bool timed = true;
    bool has_z = true;
    Span t_ms;
    std::array<Span, 3> box{};   ///< In ticks. Each minimum is also its column's origin.
    std::int64_t weight_ms = 0;  ///< The sum of the samples' weights.

    [[nodiscard]] Point min_corner() const;
    [[nodiscard]] Point max_corner() const;
};

inline constexpr double ticks_per_degree = 100;

/// Up to `run_capacity` consecutive samples of one actor, packed. docs/session-format.md has the layout.
struct Run {
    RunExtent extent;
    TimeColumn t;
    /// When the sample after this run's last was taken, if there is one.
    std::optional<std::int64_t> next_ms;
    std::array<Column, 3> place;
    std::array<std::int64_t, 2> angle_origin{};
    std::array<Column, 2> angle;  ///< Yaw and pitch. A packed 0 wasn't logged.
    Column mode;                  ///< Twice the state's id, plus 1 before a break.

    [[nodiscard]] std::int64_t checksum() const;
    /// Whether the columns fit the count, so that unpacking is safe.
    [[nodiscard]] bool well_formed() const;
    [[nodiscard]] std::size_t packed_bytes() const;

    // Each of these fills the first `extent.count` values.
    void unpack_states(std::span<StateId> states) const;
    /// A sample weighs the seconds until the next one, and nothing before a break, at the end, or where
    /// the clock goes back. Samples with no time weigh 1.
    void unpack_weights(std::span<double> weights) const;

    /// One sample, without unpacking the rest. `k` must be less than the count.
    [[nodiscard]] Sample sample(std::size_t k) const;
    [[nodiscard]] double time_of(std::size_t k) const;
    [[nodiscard]] std::vector<Sample> samples() const;
};

}  // namespace footfall::session
