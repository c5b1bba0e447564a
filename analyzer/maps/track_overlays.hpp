#pragma once

#include "analyzer/maps/overlays.hpp"

/// The overlays that are made from positions.
namespace footfall::maps {

void add_paths(Overlays& overlays, const study::Selection& selection, study::PathColour colour, const Stack& stack,
               const Rect& region);

/// An arrow in each square for the way that most traffic went, and a second where much of it went another.
void add_flow(Overlays& overlays, const study::Selection& selection, const Stack& stack, const Rect& region);

}  // namespace footfall::maps
