#pragma once

#include "analyzer/figure/figure.hpp"

namespace footfall::figure {

/// One instant of all the sessions, which are played together from their starts.
struct Instant {
    double time_s = 0;
    bool trails = true;
    bool cones = true;
    std::string session_uuid;    ///< If it isn't empty, only this session is shown.
    session::ActorId actor = 0;  ///< Of that session, to be ringed.
};

/// Paints everyone where they were, each on the panel of their floor, over maps that are already painted. It reads the
/// packed tracks as it goes, and simplifies a crowd so that a frame stays quick. `sides` are the scene's.
void paint_instant(QPainter& painter, const Figure& figure, const Page& page, std::span<const study::Selection> sides,
                   const Instant& instant);

}  // namespace footfall::figure
