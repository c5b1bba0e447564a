#include "game/client/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace footfall::client {

std::vector<std::int16_t> synthesise(const Voice& voice) {
    constexpr double rate = samples_per_sound_second;
    constexpr double attack_s = 0.002;
    constexpr double loudest = 26'000;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(voice.length_s * rate));
    std::minstd_rand random(static_cast<unsigned>(voice.pitch_hz) + 1);
    std::uniform_real_distribution hiss(-1.0, 1.0);
    double phase = 0;
    double rumble = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double gone = static_cast<double>(i) / static_cast<double>(samples.size());
        const double pitch_hz = voice.pitch_hz * std::pow(static_cast<double>(voice.glide), gone);
        phase += 2 * std::numbers::pi * pitch_hz / rate;
        // The noise darkens with the pitch, and is made up for what the filter takes.
        const double openness = std::min(40 * pitch_hz / rate * (1 - 0.8 * gone), 1.0);
        rumble += (hiss(random) - rumble) * openness;
        const double noise = rumble * std::sqrt(2 / openness);
        const double wave =
            std::lerp(std::sin(phase) + 0.25 * std::sin(2 * phase), noise, static_cast<double>(voice.noise_share));
        const double envelope = std::min(static_cast<double>(i) / rate / attack_s, 1.0) * std::pow(1 - gone, 3);
        samples[i] = static_cast<std::int16_t>(loudest * std::tanh(1.4 * wave) * envelope);
    }
    return samples;
}

}  // namespace footfall::client
