#pragma once

#include "game/client/screens/canvas.hpp"
#include "game/replay/recording.hpp"

namespace footfall::replay {

/// Where a replay is, and how it is being watched.
struct Playhead {
    double t = 0;
    bool playing = true;
    std::size_t speed = 2;  ///< An index into `speeds`.
    std::size_t track = 0;
    bool free_camera = false;
};

inline constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};

/// Draws one frame of the bar along the bottom, and acts on it and on its keys.
void show_transport(const Recording& recording, Playhead& head);

/// Who is being watched, and what has just happened.
void show_captions(const client::Canvas& canvas, const Recording& recording, const Playhead& head);

glm::vec3 colour_of(const Recording& recording, std::size_t track);

}  // namespace footfall::replay
