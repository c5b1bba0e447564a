#include "analyzer/figure/annotation_painter.hpp"

#include <QPainter>

#include "analyzer/figure/paragraph.hpp"
#include "analyzer/figure/symbols.hpp"

namespace footfall::figure {
namespace {

using maps::Shape;

constexpr double widest_words = 200;
constexpr QMarginsF padding(7, 4, 7, 4);

/// `side` says which way from `at` the plate lies: each part is −1, 0 or 1.
void paint_words(QPainter& painter, const std::string& text, QPointF at, QPointF side, const QRectF& within,
                 const Ink& ink) {
    if (text.empty()) return;
    const Paragraph words(text, font(12, QFont::Medium), std::clamp(within.width() - 20, 40.0, widest_words), 15);
    QRectF plate = QRectF({}, words.size()).marginsAdded(padding);
    plate.moveCenter(at + QPointF(side.x() * plate.width(), side.y() * plate.height()) / 2);
    plate.moveTo(std::max(std::min(plate.left(), within.right() - plate.width() - 2), within.left() + 2),
                 std::max(std::min(plate.top(), within.bottom() - plate.height() - 2), within.top() + 2));
    painter.setPen(QPen(QColor(ink.paper), 1));
    painter.setBrush(faded(ink.text, 0.92));
    painter.drawRoundedRect(plate, 5, 5);
    words.paint(painter, plate.marginsRemoved(padding).topLeft(), ink.paper);
}

void paint_pointer(QPainter& painter, QPointF from, QPointF to, const Ink& ink) {
    const QLineF back(to, from);
    const auto barb = [&](double turn) { return to + QLineF::fromPolar(12, back.angle() + turn).p2(); };
    QPainterPath arrow(from);
    arrow.lineTo(to);
    arrow.addPolygon(QPolygonF({barb(-28), to, barb(28)}));
    painter.strokePath(arrow, QPen(faded(ink.paper, 0.9), 5.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(arrow, QPen(QColor(ink.text), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paint_eye(QPainter& painter, QPointF at, const Ink& ink) {
    QPainterPath lids(at - QPointF(8, 0));
    lids.quadTo(at - QPointF(0, 10), at + QPointF(8, 0));
    lids.quadTo(at + QPointF(0, 10), at - QPointF(8, 0));
    painter.setPen(QPen(QColor(ink.text), 1.4));
    painter.setBrush(QColor(ink.paper));
    painter.drawPath(lids);
    painter.setBrush(QColor(ink.categories[2]));
    painter.drawEllipse(at, 2.8, 2.8);
}

}  // namespace

void paint_annotations(QPainter& painter, const MapFrame& map, std::span<const maps::Mark> marks, const Ink& ink) {
    for (const maps::Mark& mark : marks) {
        if (!is_annotation(mark.shape)) continue;
        const QPointF at = map.on_page(mark.points.front());
        const QPointF tip = map.on_page(mark.points.back());
        if (mark.shape == Shape::pointer) paint_pointer(painter, at, tip, ink);
        if (!map.box().contains(at) && !map.box().contains(tip)) continue;
        if (mark.shape == Shape::eye) paint_eye(painter, at, ink);
        if (mark.shape == Shape::caption) paint_words(painter, mark.text, at, {}, map.box(), ink);
        if (mark.shape == Shape::pointer) {
            const QPointF away = at - tip;
            paint_words(painter, mark.text, at, away / std::max({std::abs(away.x()), std::abs(away.y()), 1.0}),
                        map.box(), ink);
        }
        if (mark.shape != Shape::pin) continue;
        const double side = at.x() > map.box().center().x() ? -1 : 1;
        paint_words(painter, mark.text, at + QPointF(11 * side, -14), {side, 0}, map.box(), ink);
        painter.save();
        painter.translate(at);
        painter.scale(1.55, 1.55);
        paint_shape(painter, Shape::note, {}, {}, ink.text, 1, ink);
        painter.restore();
    }
}

void paint_seen(QPainter& painter, const QPainterPath& seen, const Ink& ink) {
    if (seen.isEmpty()) return;
    painter.setPen(QPen(QColor(ink.categories[2]), 1));
    painter.setBrush(faded(ink.categories[2], 0.3));
    painter.drawPath(seen);
}

}  // namespace footfall::figure
