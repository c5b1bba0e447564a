#pragma once

#include <QPainterPath>

#include "analyzer/figure/style.hpp"
#include "analyzer/maps/overlays.hpp"

/// The small things that both a map and its key draw. All places are on the page.
namespace footfall::figure {

/// What the key calls a kind of marker, or null for one that maps don't show.
const char* marker_name(std::string_view kind);

void paint_marker(QPainter& painter, std::string_view kind, QPointF at, const Ink& ink);

enum class Hatching : std::uint8_t { hazard, covered_hazard, doubtful, untouched };

void paint_hatching(QPainter& painter, const QPainterPath& region, const QRectF& visible, Hatching kind,
                    const Ink& ink);

/// Heat steps back under sightlines, and overlays that are lines, on the map and in the legend alike.
double heat_strength(std::span<const maps::Key> keys);

QRgb colour_of(const maps::Tone& tone, const Ink& ink);

/// Any shape but a path. A dot or a note lies at `from`. `weight` is 1 for a mark that has room to itself.
void paint_shape(QPainter& painter, maps::Shape shape, QPointF from, QPointF to, QRgb colour, double weight,
                 const Ink& ink);

/// Plain text on a small plate of the paper's colour.
void paint_plate(QPainter& painter, const QRectF& box, const std::string& text, const QFont& font, QRgb colour,
                 const Ink& ink);

}  // namespace footfall::figure
