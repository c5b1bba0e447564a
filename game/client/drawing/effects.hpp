#pragma once

#include "game/client/drawing/renderer.hpp"

namespace footfall::client {

/// 1 at `moment_s`, falling to 0 over `length_s`.
inline float fading(double now_s, double moment_s, double length_s) {
    return now_s < moment_s
               ? 0
               : static_cast<float>(glm::clamp(1 - (now_s - moment_s) / std::max(length_s, 1e-6), 0.0, 1.0));
}

/// Something brief. How it looks depends only on its age, so a replay can show any moment of it.
struct Effect {
    enum class Kind : std::uint8_t { tracer, impact, blast, shatter };

    Kind kind = Kind::impact;
    double at_s = 0;
    glm::vec3 place{};
    glm::vec3 colour{1};
    float size = 0;    ///< A blast's radius in metres, or a tracer's seconds.
    glm::vec3 from{};  ///< Where a tracer starts.
};

inline constexpr double longest_effect_s = 1;

void add_effect(Cast& cast, const Effect& effect, double now_s);

}  // namespace footfall::client
