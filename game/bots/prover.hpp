#pragma once

#include "game/bots/leaps.hpp"
#include "game/bots/search.hpp"
#include "game/bots/trial.hpp"

namespace footfall::bots {

/// These two are kept only where a landmark can't be reached without them.
inline bool last_resort(Move move) { return move == Move::chimney || move == Move::rocket_jump; }

/// Finds which links are needed, and proves them. It only reads the atlas, so several can work at once.
class Prover {
public:
    struct Candidate {
        const Rim* from = nullptr;
        const Rim* to = nullptr;
        Link link;
    };

    /// Both must outlive this.
    Prover(const Atlas& atlas, const sim::Arena& arena);

    /// Whether a link of this length would save enough over the ways that there already are.
    bool saves_time(const Place& from, const Place& to, Move move, float seconds);

    /// A few of the nearest, in different directions.
    std::vector<Candidate> leaps_from(const Rim& from, const Leap& leap, std::span<const Rim> rims);

    /// A leap must work over a spread of take-offs, and the link gets the middle of it.
    std::optional<Link> prove_leap(const Candidate& candidate, const Leap& leap);
    std::optional<Link> prove_drop(const Rim& rim);

    Trial& trial() { return trial_; }
    [[nodiscard]] float sprint_m_s() const { return sprint_m_s_; }

private:
    bool worth_trying(const Rim& from, const Rim& to, Move move);
    std::optional<Link> lands(const Link& link, vec3 up, float late_s);
    /// The earliest or the latest take-off that lands, from one that does.
    float limit_s(const Link& link, vec3 up, float from_s, float direction);

    const Atlas& atlas_;
    float sprint_m_s_;
    Trial trial_;
    LeapPlanner planner_;
    Search search_;
    /// Where the search began, and how many links there were then.
    std::pair<vec3, std::size_t> searched_{vec3(never_s), 0};
};

}  // namespace footfall::bots
