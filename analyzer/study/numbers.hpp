#pragma once

#include "analyzer/study/selection.hpp"

namespace footfall::study {

/// One value of a number, where it held, and for how many seconds. A value from an event weighs 1.
struct Measurement {
    Spot spot;
    double value = 0;
    double weight = 0;
};

inline constexpr const char* speed_number = "speed";

/// Goes through the values that the filter keeps of a number: one logged along tracks, such as `health`, which holds
/// until its next reading; `speed` over the ground; or an event's, such as `hit.value` or `kill.distance`.
/// Returns its unit, or nothing where the game alone knows it. Throws `ViewError` if there is no such number.
/// They come in batches, from up to `workers` threads at once, each with its thread's number.
std::string for_each_measurement(const Selection& selection, const std::string& number, End end, std::size_t workers,
                                 const std::function<void(std::size_t, std::span<const Measurement>)>& visit);

/// The names that `for_each_measurement` takes for these sessions.
std::vector<std::string> numbers_of(const Selection& selection);

}  // namespace footfall::study
