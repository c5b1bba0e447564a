#pragma once

#include "analyzer/figure/map_painter.hpp"

/// What a designer adds to a map.
namespace footfall::figure {

inline bool is_annotation(maps::Shape shape) { return shape >= maps::Shape::pin; }

/// The pins, arrows, captions and eyes among the marks. Their words are never left out.
void paint_annotations(QPainter& painter, const MapFrame& map, std::span<const maps::Mark> marks, const Ink& ink);

/// The wash over ground that is in sight.
void paint_seen(QPainter& painter, const QPainterPath& seen, const Ink& ink);

}  // namespace footfall::figure
