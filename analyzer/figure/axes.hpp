#pragma once

#include "analyzer/figure/map_frame.hpp"
#include "analyzer/figure/style.hpp"

namespace footfall::figure {

/// The room that axes need to the left of a map and below it.
inline constexpr double axis_width = 44;
inline constexpr double axis_height = 22;

/// The lines behind a map.
void paint_grid(QPainter& painter, const MapFrame& map, const Ink& ink);

/// A map's border, and the game's own coordinates along the sides that are asked for.
void paint_axes(QPainter& painter, const MapFrame& map, const Ink& ink, bool left, bool below);

/// A round length, against the right of `box`.
void paint_scale_bar(QPainter& painter, const QRectF& box, double pixels_per_metre, const Ink& ink);

}  // namespace footfall::figure
