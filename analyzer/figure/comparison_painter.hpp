#pragma once

#include "analyzer/figure/map_painter.hpp"

/// What a picture of A against B adds to a map.
namespace footfall::figure {

inline bool is_outline(maps::Shape shape) {
    return shape == maps::Shape::outline || shape == maps::Shape::dashed_outline || shape == maps::Shape::patch;
}

/// A closed line on the page, in the style of its shape.
void paint_outline(QPainter& painter, maps::Shape shape, const QPolygonF& line, QRgb colour, const Ink& ink);

/// Those of the marks that are outlines, with their numbers.
void paint_outlines(QPainter& painter, const MapFrame& map, std::span<const maps::Mark> marks, const Ink& ink);

/// Paints A's panel over the left of a map that shows B, and the line between them.
void paint_swipe(QPainter& painter, const MapFrame& map, const maps::Scene& scene, const maps::Panel& a,
                 const MapImages& images, const Ink& ink);

}  // namespace footfall::figure
