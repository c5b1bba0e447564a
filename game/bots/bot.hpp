#pragma once

#include "game/bots/goals.hpp"
#include "game/bots/gunner.hpp"

namespace footfall::bots {

/// Plays one seat, a tester's or an enemy's, with the commands that a person has. They depend only on its seed and
/// on the match.
class Bot {
public:
    /// `atlas` must outlive this.
    Bot(const Atlas& atlas, const sim::Match& match, sim::Seat seat, const Traits& traits, std::uint64_t seed);

    /// Call once before each step.
    sim::Command decide(const sim::Match& match);

    [[nodiscard]] const Senses& senses() const { return senses_; }

private:
    [[nodiscard]] bool must_think(const sim::Match& match) const;
    void think(const sim::Match& match);
    void choose_errand(const sim::Match& match);
    /// The last stride to a landmark, which may be off the ground that it knows.
    void use_landmark(const sim::Match& match, Intent& intent);

    const Atlas* atlas_;
    sim::Seat seat_;
    Traits traits_;
    std::mt19937_64 random_;
    Senses senses_;
    Navigator navigator_;
    Gunner gunner_;
    Search from_start_;
    bool on_guard_;  ///< A placed enemy stays at its post until it notices someone.
    std::optional<Goal> goal_;
    std::optional<std::size_t> errand_;
    std::int64_t errand_set_at_ = 0;
    std::int64_t thought_at_ = -1000;
    bool thought_with_foe_ = false;
    int steps_at_landmark_ = 0;
    int steps_trapped_ = 0;
};

}  // namespace footfall::bots
