#pragma once

#include "game/sim/layout.hpp"

namespace footfall::sim {

/// Where a door, lift, button or train is on its route. It knows nothing of what is in the way.
class Platform {
public:
    /// `route` must outlive this.
    explicit Platform(const Route& route);

    /// Returns whether that set it going from rest.
    bool trigger();

    /// Where it wants to be after one more step.
    [[nodiscard]] vec3 next_offset() const;

    /// Takes that step or, if `blocked`, turns back.
    void step(bool blocked);

    [[nodiscard]] const Route& route() const { return *route_; }
    [[nodiscard]] vec3 offset() const { return offset_; }
    [[nodiscard]] vec3 velocity() const { return velocity_; }

private:
    void leave();

    const Route* route_;
    vec3 offset_;
    vec3 velocity_{};
    std::size_t goal_ = 0;  ///< The stop that it is at, or is going to.
    bool moving_ = false;
    float wait_s_ = -1;
};

}  // namespace footfall::sim
