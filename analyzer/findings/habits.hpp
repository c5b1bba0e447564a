#pragma once

#include "analyzer/findings/play.hpp"
#include "analyzer/findings/track.hpp"

/// What one actor's track shows by itself. The track must have steps.
namespace footfall::findings {

/// Seconds of pushing with no progress. Where the log has no `push`, of jumping or jittering on the spot.
std::vector<Incident> times_stuck(const Story& story, const Track& track);

/// Trips that came back to where they began with nothing gained, each at its furthest point, with its seconds.
std::vector<Incident> times_lost(const Story& story, const Track& track);

/// Kills made after long in one place, with those seconds.
std::vector<Incident> kills_from_camp(const Story& story, const Track& track);

/// Where the actor last stood before each stay outside the play space, with its seconds.
std::vector<Incident> times_astray(const Story& story, const Track& track, const Play& play);

/// Readings far slower than this actor's usual. Each lasts its `lead_s`, and its amount is the milliseconds.
std::vector<Incident> slow_frames(const Story& story, const Track& track);

}  // namespace footfall::findings
