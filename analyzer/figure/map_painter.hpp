#pragma once

#include "analyzer/figure/map_images.hpp"

namespace footfall::figure {

/// Paints the level, the heat over it, and lines, overlays and labels over that. Any thread can.
void paint_map(QPainter& painter, const MapFrame& map, const maps::Scene& scene, const maps::Panel& panel,
               const MapImages& images, const Ink& ink);

}  // namespace footfall::figure
