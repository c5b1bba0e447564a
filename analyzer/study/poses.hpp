#pragma once

#include "analyzer/study/selection.hpp"

namespace footfall::study {

struct Pose {
    Spot spot;
    /// The way the actor faces, as an angle from ground space's X towards its Y. NaN if it wasn't logged.
    double heading_rad = session::unlogged;
};

/// Where a member was some seconds into its session, straight from the packed runs, which must be kept in memory.
/// Empty before its first sample, after its last, and during a break.
std::optional<Pose> pose_at(const Member& member, double time_s);

/// The way that it came in the `length_s` up to then, newest first, in at most `steps` steps. It ends at a break.
void trail_at(const Member& member, double time_s, double length_s, std::size_t steps, std::vector<Spot>& trail);

}  // namespace footfall::study
