#pragma once

#include "game/client/sound/synth.hpp"
#include "game/sim/match.hpp"

namespace footfall::client {

struct Sound {
    Voice voice;
    float gain = 1;
    /// Metres from the listener, in OpenAL's frame: +X is to their right, +Y up and -Z ahead.
    glm::vec3 place{};
};

/// Decides what is heard of a match. People who share a screen share its speakers, so each sound is placed as the
/// nearest of them would hear it.
class Soundscape {
public:
    explicit Soundscape(std::size_t people) : people_(people) {}

    /// Call after every step.
    std::vector<Sound> observe(const sim::Match& match);

private:
    [[nodiscard]] glm::vec3 as_heard(const sim::Match& match, glm::vec3 place) const;

    std::size_t people_;
    std::vector<float> since_footfall_m_;
    std::vector<float> fall_m_s_;
};

}  // namespace footfall::client
