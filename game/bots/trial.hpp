#pragma once

#include "game/bots/atlas.hpp"
#include "game/sim/match.hpp"

namespace footfall::bots {

/// Tries moves in a match of its own, with the rules and the controller that players get.
class Trial {
public:
    /// Both must outlive this.
    Trial(const Atlas& atlas, const sim::Arena& arena);

    /// The link with its end and its time, if the body comes to rest on known ground, unharmed by the level.
    std::optional<Link> attempt(Link link, float late_s = 0);

    /// The top of the last attempt's arc, if something threw it.
    [[nodiscard]] std::optional<vec3> apex() const { return apex_; }

    /// Where a body that spawns here comes to stand.
    std::optional<Place> settle(const sim::Spot& spot);

    [[nodiscard]] const sim::World& world() const { return match_.world(); }

private:
    [[nodiscard]] const sim::Player& body() const { return match_.players().front(); }
    void step(const sim::Command& command);
    std::optional<Place> come_to_rest();

    const Atlas& atlas_;
    sim::Match match_;
    std::vector<sim::Command> commands_;
    std::optional<vec3> apex_;
};

}  // namespace footfall::bots
