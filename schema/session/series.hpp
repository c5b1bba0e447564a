#pragma once

#include <span>
#include <vector>

#include "schema/session/run.hpp"

namespace footfall::session {

/// One value of a named number along a track, such as health or frame time.
struct Reading {
    double t = 0;
    double value = 0;
};

/// Up to `run_capacity` consecutive readings of one series, packed.
struct SeriesRun {
    RunId id = 0;
    ActorId actor = 0;
    NameId name = 0;
    std::uint32_t count = 0;
    TimeColumn t;
    double ticks_per_unit = 1;
    std::int64_t value_origin = 0;
    Column value;

    [[nodiscard]] std::int64_t checksum() const;
    [[nodiscard]] bool well_formed() const;
    [[nodiscard]] std::vector<Reading> readings() const;
};

/// Whether `next` can be packed with the readings before it. Every number must be `storable`.
bool series_has_room(std::span<const Reading> readings, const Reading& next);

/// Keeps six decimals, or as many as four bytes can over the range of these values.
SeriesRun pack_series(ActorId actor, NameId name, std::span<const Reading> readings);

}  // namespace footfall::session
