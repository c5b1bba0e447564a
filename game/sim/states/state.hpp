#pragma once

#include "game/sim/runner.hpp"

/// One file for each state of movement. A state proposes motion and never moves the body.
namespace footfall::sim::states {

/// Everything outside the runner that a state may look at in one step.
struct Moment {
    const Command& command;
    const Surroundings& around;
    const Mover& mover;
    const Tuning& tuning;
    vec3 wish;  ///< Level, with a length from 0 to 1: where the player is steering.
};

struct Motion {
    vec3 velocity{};
    bool falls = false;          ///< Gravity acts on it.
    bool follows_ground = true;  ///< Otherwise the body lets go of any ground.
    bool low = false;            ///< The body crouches.
};

struct Rules {
    /// Whether the state starts now. If so, this has noted in the runner what the state needs.
    bool (*begins)(Runner&, const Moment&);
    /// Whether the state, being the current one, lasts another step.
    bool (*goes_on)(Runner&, const Moment&);
    Motion (*propose)(Runner&, const Moment&);
};

extern const Rules vault;
extern const Rules dash;
extern const Rules swim;
extern const Rules wall_run;
extern const Rules slide;
extern const Rules ground;
extern const Rules air;

/// Takes off, if a jump was asked for lately and there is something to jump from.
std::optional<JumpKind> try_jump(Runner& runner, const Moment& now);

/// An upright wall within reach in a level direction, unless it is marked as giving no grip.
inline std::optional<Wall> find_wall(const Runner& runner, const Moment& now, vec3 direction, float reach_m) {
    constexpr float most_lean = 0.3F;
    const auto contact = now.mover.probe(runner.body, direction * reach_m);
    if (!contact || contact->grip == map::Grip::none || std::abs(glm::dot(contact->normal, runner.body.up)) > most_lean)
        return {};
    // Round the end of a wall, the contact turns away from the face.
    if (glm::dot(contact->normal, contact->face) < 0.96F) return {};
    return Wall{contact->point, unit(across(contact->face, runner.body.up)), contact->grip};
}

/// Quake's rule: only speed along the wished direction is limited, which is what lets a turn gain some.
inline vec3 accelerated(vec3 velocity, vec3 direction, float up_to_m_s, float rate_m_s2) {
    return velocity + direction * glm::clamp(up_to_m_s - glm::dot(velocity, direction), 0.0F, rate_m_s2 * step_s);
}

/// The share of a speed that drag leaves after one step.
inline float after_drag(float drag_per_s) { return std::exp(-drag_per_s * step_s); }

}  // namespace footfall::sim::states
