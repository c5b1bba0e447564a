#pragma once

#include "analyzer/study/events.hpp"

namespace footfall::study {

using Amounts = std::map<std::string, double>;

struct WeaponUse {
    double shots = 0;
    double hits = 0;  ///< Shots that hit anyone: one that hits two counts once.
    double damage = 0;
    double kills = 0;
    double held_s = 0;
    std::vector<double> kill_distances_m;
};

/// What a selection holds, counted in every way that the charts and tables show.
struct Breakdown {
    double seconds = 0;
    std::size_t testers = 0;  ///< Those with any sample or event that the filter keeps.
    Amounts kinds;
    std::map<std::string, WeaponUse> weapons;
    Amounts causes;                   ///< Of death.
    std::vector<double> lifetimes_s;  ///< From each death back to the spawn before it.
    Amounts state_s;
    Amounts zone_s;  ///< Zones may overlap.
    /// How far into their sessions the events of the drawn kind came, or with no such kind, the deaths.
    std::vector<double> times_s;
};

/// A rule on a field narrows only the kinds of event that have it. Events of `drawn.kind` are placed at `drawn.end`.
/// `visit`, if given, sees each event that is counted.
Breakdown break_down(const Selection& selection, const EventQuery& drawn = {},
                     const std::function<void(const Happening&)>& visit = {});

/// The middle value, or the mean of the middle two. There must be some.
double median(std::vector<double> values);

}  // namespace footfall::study
