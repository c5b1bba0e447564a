#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace footfall::client {

inline constexpr int samples_per_sound_second = 44'100;

/// A sound, as the few numbers that it is made from.
struct Voice {
    float pitch_hz = 440;
    float length_s = 0.1F;
    float noise_share = 0;
    float glide = 0.35F;  ///< The last pitch, as a multiple of the first.

    auto operator<=>(const Voice&) const = default;
};

/// A gliding tone and filtered noise that strike at once and die away to silence. Mono, so that it can be placed.
std::vector<std::int16_t> synthesise(const Voice& voice);

}  // namespace footfall::client
