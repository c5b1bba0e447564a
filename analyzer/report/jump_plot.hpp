#pragma once

#include "analyzer/figure/artwork.hpp"
#include "analyzer/findings/jumps.hpp"

namespace footfall::report {

/// Every try at a gap, seen from the side over the level's section. The artwork keeps its own copy of what it draws.
figure::Artwork plot_jumps(const findings::Gap& gap, const session::Frame& frame, QSizeF size, study::Theme theme);

}  // namespace footfall::report
