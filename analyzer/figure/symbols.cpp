#include "analyzer/figure/symbols.hpp"

#include <QPainter>

#include "schema/session/vocabulary.hpp"

namespace footfall::figure {
namespace {

namespace marker = session::marker;
using maps::Shape;

QPointF unit(QPointF way) {
    const double length = std::hypot(way.x(), way.y());
    return length == 0 ? QPointF(1, 0) : way / length;
}

QPointF leftwards(QPointF way) { return {way.y(), -way.x()}; }

void paint_arrowhead(QPainter& painter, QPointF tip, QPointF way, double size, const QColor& colour) {
    const QPointF base = tip - way * size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, base + leftwards(way) * size * 0.5, base - leftwards(way) * size * 0.5}));
}

void paint_arrow(QPainter& painter, QPointF from, QPointF to, QRgb colour, double weight) {
    const QColor ink = faded(colour, 0.35 + 0.6 * weight);
    const QPointF way = unit(to - from);
    const double head = std::min(3.5 + 3.5 * weight, 0.7 * QLineF(from, to).length());
    painter.setPen(QPen(ink, 0.7 + 1.3 * weight, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to - way * head);
    paint_arrowhead(painter, to, way, head, ink);
}

/// It bows towards the top of the page, as a jump would.
void paint_arc(QPainter& painter, QPointF from, QPointF to, QRgb colour, double weight) {
    const QColor ink = faded(colour, 0.25 + 0.7 * weight);
    const QPointF aside = leftwards(to - from);
    const QPointF apex = (from + to) / 2 + (aside.y() > 0 ? -aside : aside) * 0.3;
    QPainterPath arc(from);
    arc.quadTo(apex, to);
    painter.strokePath(arc, QPen(ink, 0.7 + 0.7 * weight));
    paint_arrowhead(painter, to, unit(to - apex), 3 + 2.5 * weight, ink);
}

void paint_kill(QPainter& painter, QPointF from, QPointF to, QRgb colour, double weight) {
    const double size = 1.6 + 1.4 * weight;
    painter.setPen(QPen(faded(colour, 0.2 + 0.5 * weight), 1));
    painter.drawLine(from, to);
    painter.setPen(QPen(QColor(colour), 1.4));
    painter.drawLine(to + QPointF(-size, -size), to + QPointF(size, size));
    painter.drawLine(to + QPointF(-size, size), to + QPointF(size, -size));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(from, 0.85 * size, 0.85 * size);
}

void paint_pin(QPainter& painter, QPointF at, QRgb colour, const Ink& ink) {
    QPainterPath pin(at);
    pin.arcTo(QRectF(at.x() - 5, at.y() - 14, 10, 10), -35, 250);
    pin.closeSubpath();
    painter.setPen(QPen(QColor(ink.paper), 1));
    painter.setBrush(QColor(colour));
    painter.drawPath(pin);
    painter.setBrush(QColor(ink.paper));
    painter.drawEllipse(at + QPointF(0, -9), 1.2, 1.2);
}

/// The parts of the lines `x + slant * y = k * spacing` that lie in a region, by the even-odd rule, and cross `box`.
/// Qt would take many times longer to clip whole lines.
std::vector<QLineF> diagonals_within(const QPainterPath& region, const QRectF& box, double spacing, double slant) {
    const auto line_at = [&](QPointF point) { return (point.x() + slant * point.y()) / spacing; };
    const auto [least, most] = std::minmax(
        {line_at(box.topLeft()), line_at(box.topRight()), line_at(box.bottomLeft()), line_at(box.bottomRight())});
    std::map<std::int64_t, std::vector<double>> crossings;
    for (const QPolygonF& loop : region.toSubpathPolygons()) {
        for (QPointF from = loop.back(); const QPointF& to : loop) {
            const auto [low, high] = std::minmax({line_at(from), line_at(to)});
            for (auto line = std::llround(std::ceil(std::clamp(low, least, most)));
                 static_cast<double>(line) < std::min(high, most); ++line) {
                const double share = (static_cast<double>(line) - line_at(from)) / (line_at(to) - line_at(from));
                crossings[line].push_back(std::clamp(std::lerp(from.y(), to.y(), share), box.top(), box.bottom()));
            }
            from = to;
        }
    }
    std::vector<QLineF> parts;
    for (auto& [line, ys] : crossings) {
        std::ranges::sort(ys);
        const auto point_at = [&, x = static_cast<double>(line) * spacing](double y) {
            return QPointF(x - slant * y, y);
        };
        for (std::size_t k = 0; k + 1 < ys.size(); k += 2) {
            if (ys[k] < ys[k + 1]) parts.emplace_back(point_at(ys[k]), point_at(ys[k + 1]));
        }
    }
    return parts;
}

}  // namespace

const char* marker_name(std::string_view kind) {
    static const std::map<std::string_view, const char*> names{{marker::spawn, "spawn"},
                                                               {marker::pad, "jump pad"},
                                                               {marker::teleporter, "teleporter"},
                                                               {marker::checkpoint, "checkpoint"},
                                                               {marker::goal, "goal"}};
    const auto found = names.find(kind);
    return found == names.end() ? nullptr : found->second;
}

void paint_marker(QPainter& painter, std::string_view kind, QPointF at, const Ink& ink) {
    painter.setPen(QPen(QColor(ink.marker), 1.4));
    painter.setBrush(QColor(kind == marker::goal ? ink.marker : ink.paper));
    if (kind == marker::spawn) {
        painter.drawEllipse(at, 3.6, 3.6);
    } else if (kind == marker::pad) {
        painter.drawPolygon(QPolygonF({at + QPointF(0, -5), at + QPointF(4.6, 3.4), at + QPointF(-4.6, 3.4)}));
    } else if (kind == marker::teleporter) {
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -5), at + QPointF(5, 0), at + QPointF(0, 5), at + QPointF(-5, 0)}));
    } else if (kind == marker::checkpoint || kind == marker::goal) {
        painter.drawRect(QRectF(at - QPointF(3.4, 3.4), QSizeF(6.8, 6.8)));
    }
}

void paint_hatching(QPainter& painter, const QPainterPath& region, const QRectF& visible, Hatching kind,
                    const Ink& ink) {
    const QRectF box = region.boundingRect() & visible;
    if (box.isEmpty()) return;
    // Hazards slant one way, and what a layer marks slants the other.
    const bool of_level = kind == Hatching::hazard || kind == Hatching::covered_hazard;
    const QColor of_layer = kind == Hatching::untouched ? faded(ink.untouched, 0.9) : faded(ink.text, 0.4);
    const double spacing = kind == Hatching::covered_hazard ? 9 : 5;
    painter.save();
    if (kind == Hatching::hazard) painter.fillPath(region, QColor(ink.hazard));
    if (kind == Hatching::untouched) painter.fillPath(region, faded(ink.untouched, 0.16));
    painter.setPen(QPen(of_level ? faded(ink.hazard_hatch, kind == Hatching::hazard ? 1 : 0.5) : of_layer, 0.8,
                        Qt::SolidLine, Qt::FlatCap));
    for (const QLineF& line : diagonals_within(region, box, spacing, of_level ? 1 : -1)) painter.drawLine(line);
    painter.restore();
}

double heat_strength(std::span<const maps::Key> keys) {
    if (std::ranges::count(keys, Shape::eye, &maps::Key::shape) > 0) return 0.3;
    const auto is_line = [](const maps::Key& key) { return key.shape < Shape::dot; };
    return std::ranges::any_of(keys, is_line) ? 0.5 : 1;
}

QRgb colour_of(const maps::Tone& tone, const Ink& ink) {
    using Palette = maps::Tone::Palette;
    if (tone.palette == Palette::ink) return ink.text;
    if (tone.palette == Palette::categories) return ink.categories[tone.index];
    // The ramp's first colour is too near the floor's to make a thin line.
    return qUnpremultiply(ink.values[(ink.values.size() - 1) * (tone.index + 1) / maps::Tone::ramp_steps]) | 0xFF000000;
}

void paint_shape(QPainter& painter, Shape shape, QPointF from, QPointF to, QRgb colour, double weight, const Ink& ink) {
    if (shape == Shape::arrow) paint_arrow(painter, from, to, colour, weight);
    if (shape == Shape::arc) paint_arc(painter, from, to, colour, weight);
    if (shape == Shape::kill) paint_kill(painter, from, to, colour, weight);
    if (shape == Shape::note) paint_pin(painter, from, colour, ink);
    if (shape != Shape::dot) return;
    painter.setPen(QPen(faded(ink.paper, 0.9), 0.8));
    painter.setBrush(QColor(colour));
    painter.drawEllipse(from, 1.8 + 1.7 * weight, 1.8 + 1.7 * weight);
}

void paint_plate(QPainter& painter, const QRectF& box, const std::string& text, const QFont& font, QRgb colour,
                 const Ink& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(ink.paper, 0.74));
    painter.drawRoundedRect(box, 4, 4);
    draw_text(painter, box.adjusted(4, 0, -4, 0), Qt::AlignHCenter, text, font, colour);
}

}  // namespace footfall::figure
