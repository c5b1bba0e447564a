#include "schema/session/series.hpp"

#include <algorithm>

#include "schema/session/content_hash.hpp"

namespace footfall::session {
namespace {

constexpr double finest_ticks_per_unit = 1e6;

std::int64_t milliseconds(const Reading& reading) { return nearest(reading.t * 1000); }

/// The coarsest power of ten that loses nothing at six decimals, or else the finest that fits a column.
double choose_scale(std::span<const Reading> readings) {
    std::int64_t spare = 1'000'000;
    for (const Reading& reading : readings) {
        while (nearest(reading.value * finest_ticks_per_unit) % spare != 0) spare /= 10;
    }
    double scale = finest_ticks_per_unit / static_cast<double>(spare);
    const auto [least, greatest] = std::ranges::minmax(readings, {}, &Reading::value);
    while ((greatest.value - least.value) * scale > 4e9) scale /= 10;
    return scale;
}

}  // namespace

std::int64_t SeriesRun::checksum() const {
    ContentHash hash;
    hash.add_bytes(std::as_bytes(std::span(t.rest)));
    hash.add_bytes(std::as_bytes(std::span(value)));
    return hash.checksum();
}

bool SeriesRun::well_formed() const {
    return column_fits(t.rest, count) && column_fits(value, count) && ticks_per_unit > 0;
}

std::vector<Reading> SeriesRun::readings() const {
    std::vector<double> ms(count);
    std::vector<std::uint32_t> ticks(count);
    unpack_times(t, ms);
    unpack_column(value, ticks);
    std::vector<Reading> readings(count);
    for (std::size_t k = 0; k < count; ++k) {
        readings[k] = {ms[k] / 1000, (static_cast<double>(value_origin) + ticks[k]) / ticks_per_unit};
    }
    return readings;
}

bool series_has_room(std::span<const Reading> readings, const Reading& next) {
    return readings.empty() || (readings.size() < run_capacity &&
                                std::abs(milliseconds(next) - milliseconds(readings.front())) <= max_run_reach);
}

SeriesRun pack_series(ActorId actor, NameId name, std::span<const Reading> readings) {
    const double scale = choose_scale(readings);
    const std::int64_t origin = nearest(std::ranges::min(readings, {}, &Reading::value).value * scale);
    const std::int64_t first_ms = milliseconds(readings.front());
    std::vector<std::int32_t> offsets;
    std::vector<std::uint32_t> ticks;
    for (const Reading& reading : readings) {
        offsets.push_back(static_cast<std::int32_t>(milliseconds(reading) - first_ms));
        ticks.push_back(static_cast<std::uint32_t>(nearest(reading.value * scale) - origin));
    }
    return {.actor = actor,
            .name = name,
            .count = static_cast<std::uint32_t>(readings.size()),
            .t = pack_times(first_ms, offsets),
            .ticks_per_unit = scale,
            .value_origin = origin,
            .value = pack_column(ticks)};
}

}  // namespace footfall::session
