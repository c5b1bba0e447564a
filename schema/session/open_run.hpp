#pragma once

#include <array>
#include <optional>
#include <vector>

#include "schema/session/run.hpp"

namespace footfall::session {

/// How many ticks to a game unit keep a tick at or under 2 mm, and every stored value a short decimal.
std::int64_t ticks_per_unit(const Frame& frame);

/// The samples at the end of one actor's track, rounded to ticks and not yet packed for good.
class OpenRun {
public:
    /// Adds a sample, whose numbers must be `storable` or, but for x and y, `unlogged`. Returns false,
    /// and changes nothing, when the sample must start the next run: this one is full, the sample is out
    /// of its reach, or it differs in scale or in what was logged. An empty run takes any sample.
    bool try_add(const Sample& sample, std::int64_t ticks_per_unit);

    /// Puts a break after the newest sample.
    void cut();

    /// `next_t` is the time of the sample that follows the run, or `unlogged`. The run must not be empty.
    [[nodiscard]] Run pack(ActorId actor, double next_t) const;

    /// Empties the run and frees its memory.
    void clear() { rows_ = std::vector<Row>(); }

    /// Takes the newest sample back out.
    Sample pop();

    [[nodiscard]] std::size_t size() const { return rows_.size(); }

private:
    struct Row {
        std::array<std::int32_t, 4> offset;  ///< x, y, z and t, in ticks from `first_`.
        std::array<std::int32_t, 2> angle;
        std::uint32_t mode;
    };

    std::array<std::int64_t, 4> first_{};
    std::int64_t ticks_per_unit_ = 1;
    bool timed_ = true;
    bool has_z_ = true;
    std::vector<Row> rows_;
};

}  // namespace footfall::session
