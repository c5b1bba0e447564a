#pragma once

#include "game/bots/intent.hpp"
#include "game/bots/link.hpp"
#include "game/sim/match.hpp"

namespace footfall::bots {

/// One go at a link, from the start of its run-up. Bots in play and the trials that prove links both use this.
class Manoeuvre {
public:
    /// `link` must outlive this. The take-off comes `late_s` after it should, or before if that is negative.
    Manoeuvre(const Link& link, float late_s) : link_(&link), late_s_(late_s) {}

    /// Call once for each step. Empty when the body is down again, wherever that is, or has tried long enough.
    std::optional<Intent> step(const sim::Match& match, sim::Seat seat);

    [[nodiscard]] const Link& link() const { return *link_; }
    [[nodiscard]] bool thrown() const { return phase_ == Phase::thrown; }

private:
    enum class Phase : std::uint8_t { waiting, run_up, riding, flight, thrown };

    [[nodiscard]] bool over(const sim::Runner& runner) const;
    Intent wait(const sim::Match& match, sim::Seat seat);
    Intent run_up(const sim::Match& match, sim::Seat seat);
    Intent ride(const sim::Match& match, sim::Seat seat);
    Intent fly(const sim::Match& match, sim::Seat seat);
    Intent climb_chimney(const sim::Match& match, const sim::Runner& runner);
    [[nodiscard]] Intent drift(const sim::Match& match, const sim::Runner& runner) const;
    [[nodiscard]] vec3 heading(vec3 up) const { return sim::unit(sim::across(link_->target - link_->take_off, up)); }
    void begin(Phase phase);

    const Link* link_;
    float late_s_;
    Phase phase_ = Phase::waiting;
    int steps_ = 0;
    int phase_steps_ = 0;
    int air_steps_ = 0;
    int still_steps_ = 0;
    bool began_wet_ = false;
    bool facing_target_ = true;  ///< In a chimney.
};

}  // namespace footfall::bots
