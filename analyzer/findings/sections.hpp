#pragma once

#include "analyzer/findings/jumps.hpp"

namespace footfall::findings {

/// Fills in each gap's section, from the tracks and the level, and how far short its misses fell.
void draw_sections(const Play& play, std::span<Gap> gaps);

}  // namespace footfall::findings
