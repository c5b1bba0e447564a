#pragma once

#include <QPainter>

#include "analyzer/figure/map_frame.hpp"

namespace footfall::figure {

/// The room that axes need to the left of a map and below it.
inline constexpr double axis_width = 52;
inline constexpr double axis_height = 26;

/// Paints a grid behind a map, and the game's own coordinates along two sides.
void paint_axes(QPainter& painter, const MapFrame& map);

/// "Z" where Y is up, otherwise "Y".
inline const char* second_axis_name(const session::Frame& frame) { return frame.second_axis() == 2 ? "Z" : "Y"; }

}  // namespace footfall::figure
