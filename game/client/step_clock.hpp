#pragma once

#include <algorithm>

#include "game/sim/command.hpp"

namespace footfall::client {

/// Turns frames of any length into whole steps, so that the frame rate can't change a match.
class StepClock {
public:
    /// How many steps a frame of this length makes due. After a long stall the game carries on from where it was.
    int advance(double frame_s) {
        constexpr double longest_frame_s = 0.25;
        unstepped_ += std::min(frame_s, longest_frame_s) * sim::steps_per_second;
        const auto due = static_cast<int>(unstepped_);
        unstepped_ -= due;
        return due;
    }

    /// How far the present is between the last step and the next, from 0 to 1.
    [[nodiscard]] float between() const { return static_cast<float>(unstepped_); }

private:
    double unstepped_ = 0;
};

}  // namespace footfall::client
