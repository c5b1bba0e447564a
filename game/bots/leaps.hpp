#pragma once

#include "game/bots/rims.hpp"

namespace footfall::bots {

/// A kind of leap, and how near its limit a body may go with it.
struct Leap {
    Move move = Move::jump;
    float least_share = 0;
    float most_share = 1;
};

/// Says which leaps are worth a trial. It reckons generously from the tuning, and only a trial decides.
class LeapPlanner {
public:
    /// All must outlive this.
    LeapPlanner(const Atlas& atlas, const sim::Arena& arena, const sim::World& world)
        : atlas_(atlas), arena_(arena), world_(world) {}

    [[nodiscard]] bool allowed(Move move) const;

    /// The rims that this leap might reach, nearest first.
    [[nodiscard]] std::vector<const Rim*> in_reach(const Rim& from, const Leap& leap, std::span<const Rim> rims) const;

    /// Empty if something is plainly in the way, or the leap lacks its wall.
    [[nodiscard]] std::optional<Link> plan(const Rim& from, const Rim& to, Move move) const;

private:
    [[nodiscard]] float gravity_at(const Rim& rim) const;
    [[nodiscard]] float air_s(Move move, float rise_m, float gravity_m_s2) const;
    [[nodiscard]] float reach_m(Move move, float rise_m, float gravity_m_s2) const;
    [[nodiscard]] bool wall_ahead(const Rim& rim) const;
    [[nodiscard]] bool clear(vec3 from, vec3 to) const;
    [[nodiscard]] std::optional<vec3> wall_along(const Link& link, vec3 up) const;

    const Atlas& atlas_;
    const sim::Arena& arena_;
    const sim::World& world_;
};

}  // namespace footfall::bots
