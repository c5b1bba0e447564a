#pragma once

#include "game/sim/match.hpp"

namespace footfall::bots {

/// Plays without a map of the level: it heads for open space, jumps now and then, and shoots at whoever
/// it sees. Its commands depend only on its seed and on the match.
class Wanderer {
public:
    Wanderer(sim::Seat seat, std::uint64_t seed) : seat_(seat), random_(seed) {}

    sim::Command decide(const sim::Match& match);

private:
    float between(float least, float most) { return std::uniform_real_distribution(least, most)(random_); }
    /// True about `times` a second.
    bool now_and_then(float times) { return between(0, 1) < times * sim::step_s; }

    [[nodiscard]] float room_towards(const sim::Match& match, float yaw_deg) const;
    void choose_heading(const sim::Match& match);
    [[nodiscard]] std::optional<sim::Aim> aim_at_nearest_in_sight(const sim::Match& match) const;

    sim::Seat seat_;
    std::mt19937_64 random_;
    float heading_deg_ = 0;
    int steps_on_heading_ = 0;
    int steps_blocked_ = 0;
    std::optional<sim::Aim> target_;
};

}  // namespace footfall::bots
