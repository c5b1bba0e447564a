#pragma once

#include <map>

#include "game/sim/layout.hpp"

namespace footfall::sim {

/// An index into a match's players.
using Seat = std::size_t;

/// Carries signals between entities, with their delays, counts and rests.
class Wiring {
public:
    struct Signal {
        EntityId from = 0;
        Seat seat = 0;  ///< Who set it off.
    };

    /// `links` must outlive this.
    explicit Wiring(std::span<const Link> links) : links_(links), states_(links.size()) {}

    /// Counts one use of an entity. Returns whether that made it fire.
    bool use(EntityId entity, Seat seat);

    /// The next signal whose delay is over. A loop in the wiring yields only so many in one step.
    std::optional<Signal> take_due();

    void step();

    void remove(EntityId entity) { states_[entity].removed = true; }
    [[nodiscard]] bool removed(EntityId entity) const { return states_[entity].removed; }

private:
    struct State {
        int uses = 0;
        std::int64_t ready_at = 0;
        bool removed = false;
    };

    std::span<const Link> links_;
    std::vector<State> states_;
    std::multimap<std::int64_t, Signal> pending_;  ///< By the step that they are due.
    std::int64_t now_ = 0;
    int taken_ = 0;
};

}  // namespace footfall::sim
