#pragma once

#include "game/client/drawing/cameras.hpp"
#include "game/sim/match.hpp"

namespace footfall::client {

/// The small motions of a first-person view: head bob, the field of view, and the gun's sway and animations.
/// None of them moves the aim.
class Feel {
public:
    /// Call after every step.
    void observe(const sim::Match& match, sim::Seat seat);

    /// Moves the runner's eye and aim to where the camera is.
    void shake(sim::Runner& runner, float stride_m, const Settings& settings) const;

    [[nodiscard]] Lens lens(const sim::Match& match, sim::Seat seat, const Settings& settings) const;

    /// The gun, its hand and its flash, in the camera's frame.
    void add_held(Mesh& mesh, const sim::Match& match, sim::Seat seat, double now_s, float stride_m,
                  const Settings& settings) const;

    [[nodiscard]] static float zoom(const sim::Match& match, sim::Seat seat) {
        return glm::mix(1.0F, match.weapon_of(seat).zoom, match.players()[seat].gun.aimed);
    }

    /// Down a scope, the gun is out of the picture.
    [[nodiscard]] static bool scoped(const sim::Match& match, sim::Seat seat) {
        return match.weapon_of(seat).zoom >= 3 && match.players()[seat].gun.aimed > 0.8F;
    }

private:
    float sprint_ = 0;  ///< Each of these eases between 0 and 1.
    float pace_ = 0;
    float dip_m_ = 0;  ///< After a landing.
    float fall_m_s_ = 0;
    float kick_deg_ = 0;
    sim::Aim sway_;
    double fired_s_ = -1;
    double raised_s_ = -1;
    bool drew_ = false;
};

}  // namespace footfall::client
