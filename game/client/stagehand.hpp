#pragma once

#include <deque>

#include "game/client/level_mesh.hpp"
#include "game/client/renderer.hpp"
#include "game/sim/match.hpp"

namespace footfall::client {

inline constexpr glm::vec3 flood_colour(0.25, 0.48, 0.36);

/// 1 at `moment_s`, falling to 0 over `length_s`.
inline float fading(double now_s, double moment_s, double length_s) {
    return static_cast<float>(glm::clamp(1 - (now_s - moment_s) / length_s, 0.0, 1.0));
}

/// Follows a match from step to step, and poses everything that moves for a moment between the last two.
class Stagehand {
public:
    Stagehand(const sim::Match& match, std::map<sim::EntityId, Mesh> movable);

    /// Call after every step.
    void observe(const sim::Match& match);

    /// `between` runs from 0 at the step before the latest to 1 at the latest.
    [[nodiscard]] sim::Runner runner(sim::Seat seat, float between) const;

    /// Leaves out the figure of `unseen`, whose eyes the picture is from.
    [[nodiscard]] Cast cast(const sim::Match& match, float between, std::optional<sim::Seat> unseen) const;

private:
    struct Snapshot {
        std::vector<sim::Runner> runners;
        std::vector<float> strides_m;
        std::map<sim::EntityId, glm::mat4> poses;
    };
    struct Flash {
        glm::vec3 from;
        glm::vec3 to;
        double at_s;
        bool blast;
    };

    void take_snapshot(const sim::Match& match);
    void add_effects(Cast& cast, const sim::Match& match, float between) const;

    std::map<sim::EntityId, Mesh> movable_;
    Snapshot before_;
    Snapshot latest_;
    std::deque<Flash> flashes_;
};

}  // namespace footfall::client
