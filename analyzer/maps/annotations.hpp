#pragma once

#include "analyzer/maps/scene.hpp"

namespace footfall::maps {

/// Adds a view's pins, arrows and captions to the panels of their floors, and the ground in sight of its eye.
/// Throws `ViewError` if sightlines are asked of a level with no geometry.
void annotate(Scene& scene, const study::View& view);

}  // namespace footfall::maps
