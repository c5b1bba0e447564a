#pragma once

#include <random>

#include "game/bots/atlas.hpp"
#include "game/sim/match.hpp"

namespace footfall::bots {

/// All that a bot knows of other players, of items and of where it has been. It learns only from what is in its
/// view with nothing between, from sounds within earshot, and from being hit.
class Senses {
public:
    /// Someone in plain sight.
    struct Sighting {
        sim::Seat seat = 0;
        std::int64_t since = 0;
    };
    /// Where someone was last seen or heard.
    struct Trace {
        vec3 feet{};
        std::int64_t step = 0;
    };
    struct Memory {
        bool seen = false;
        std::int64_t back_at = 0;  ///< The step by which it should be worth another visit.
    };

    /// `atlas` must outlive this.
    Senses(const Atlas& atlas, sim::Seat seat, std::uint64_t seed);

    /// Call after every step.
    void take_in(const sim::Match& match);

    void forget_foes();
    /// It went there, and has no reason to go again for a while.
    void pass_over(std::size_t landmark, std::int64_t until) { landmarks_[landmark].back_at = until; }

    [[nodiscard]] std::optional<Sighting> foe() const { return foe_; }
    [[nodiscard]] std::optional<Trace> trace() const { return trace_; }
    [[nodiscard]] const Memory& landmark(std::size_t index) const { return landmarks_[index]; }
    [[nodiscard]] bool has_seen_spot(std::size_t index) const { return spots_seen_[index]; }
    /// The step at which it was last near a spot.
    [[nodiscard]] std::optional<std::int64_t> visit(std::size_t spot) const { return visits_[spot]; }

private:
    [[nodiscard]] bool sees(const sim::Match& match, vec3 point) const;
    void listen(const sim::Match& match);
    void look_for_foes(const sim::Match& match);
    void look_at_landmarks(const sim::Match& match);
    void look_at_ground(const sim::Match& match);

    const Atlas* atlas_;
    sim::Seat seat_;
    std::mt19937_64 random_;
    std::optional<Sighting> foe_;
    std::optional<Trace> trace_;
    std::vector<Memory> landmarks_;
    std::size_t next_landmark_ = 0;
    std::vector<bool> spots_seen_;
    std::vector<std::optional<std::int64_t>> visits_;
};

}  // namespace footfall::bots
