#pragma once

#include "analyzer/study/selection.hpp"

/// Turns the rules that speak of time into the spans of each actor's clock that they pick.
namespace footfall::study {

/// A stretch of time with one weapon in hand.
struct Holding {
    Range time;
    session::NameId weapon = 0;
};

/// Whether events of this kind name the weapon that is held from then on.
bool takes_up_weapon(const std::string& kind);

/// What an actor's events say about its lives, whatever the filter.
struct History {
    std::vector<double> spawns;  ///< In order. For an actor with no spawn events, the start of its track.
    std::vector<Holding> holdings;

    /// When the life that includes `t` began, or minus infinity.
    [[nodiscard]] double spawn_before(double t) const;
};

/// One for each member.
std::vector<History> histories_of(const Selection& selection);

/// Sets each member's times from the selection's rules. Throws `ViewError` if they name events that there aren't.
void find_moments(Selection& selection);

}  // namespace footfall::study
