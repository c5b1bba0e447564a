#pragma once

#include "analyzer/figure/map_painter.hpp"

namespace footfall::figure {

inline constexpr double legend_height = 88;

/// Paints the colour scale with its unit, a scale bar, and a key to what the maps show of the level.
void paint_legend(QPainter& painter, const QRectF& box, const maps::Scene& scene, std::span<const MapImages> images,
                  double pixels_per_metre);

}  // namespace footfall::figure
