#pragma once

#include <deque>

#include "game/client/drawing/effects.hpp"
#include "game/sim/match.hpp"

namespace footfall::client {

inline constexpr glm::vec3 flood_colour(0.25, 0.48, 0.36);

/// A player's by their seat, and an enemy's by its breed.
glm::vec3 colour_of(const sim::Match& match, sim::Seat seat);

/// Follows a match from step to step, and poses everything that moves for a moment between the last two.
class Stagehand {
public:
    Stagehand(const sim::Match& match, std::map<sim::EntityId, Mesh> movable);

    /// Call after every step.
    void observe(const sim::Match& match);

    /// `between` runs from 0 at the step before the latest to 1 at the latest.
    [[nodiscard]] sim::Runner runner(sim::Seat seat, float between) const;
    /// How far the seat has come on foot.
    [[nodiscard]] float stride_m(sim::Seat seat, float between) const;

    /// Reuses the cast's memory. Without `real_shadows`, each figure gets a dark patch under it.
    void pose(Cast& cast, const sim::Match& match, float between, bool real_shadows) const;

private:
    struct Snapshot {
        std::vector<sim::Runner> runners;
        std::vector<float> strides_m;
        std::map<sim::EntityId, glm::mat4> poses;
    };

    void take_snapshot(const sim::Match& match);
    void observe(const sim::Match& match, const sim::Event& event);
    void add_player(Cast& cast, const sim::Match& match, sim::Seat seat, float between, bool real_shadows) const;
    static void add_things(Cast& cast, const sim::Match& match, float between);

    std::map<sim::EntityId, Mesh> movable_;
    Snapshot before_;
    Snapshot latest_;
    std::deque<Effect> effects_;
};

}  // namespace footfall::client
