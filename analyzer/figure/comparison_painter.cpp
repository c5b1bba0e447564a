#include "analyzer/figure/comparison_painter.hpp"

#include <QPainter>

#include "analyzer/figure/symbols.hpp"

namespace footfall::figure {
namespace {

using maps::Shape;

void paint_badge(QPainter& painter, QPointF at, const std::string& text, const Ink& ink) {
    constexpr double radius = 8.5;
    painter.setPen(QPen(QColor(ink.paper), 1.2));
    painter.setBrush(QColor(ink.text));
    painter.drawEllipse(at, radius, radius);
    draw_text(painter, {at - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, Qt::AlignHCenter, text,
              font(11, QFont::DemiBold), ink.paper);
}

/// The test's cells are coarse, and their corners mean nothing.
QPolygonF rounded(const QPolygonF& line) {
    QPolygonF cut;
    for (qsizetype i = 1; i < line.size(); ++i)
        cut << 0.8 * line[i - 1] + 0.2 * line[i] << 0.2 * line[i - 1] + 0.8 * line[i];
    if (!cut.empty()) cut.append(cut.front());
    return cut;
}

}  // namespace

void paint_outline(QPainter& painter, Shape shape, const QPolygonF& line, QRgb colour, const Ink& ink) {
    if (shape == Shape::patch) {
        painter.setPen(QPen(QColor(colour), 1.2));
        painter.setBrush(faded(colour, 0.22));
        return painter.drawPolygon(line);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(ink.paper, 0.8), 3.6));
    painter.drawPolygon(line);
    painter.setPen(QPen(QColor(colour), 1.6, shape == Shape::outline ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolygon(line);
}

void paint_outlines(QPainter& painter, const MapFrame& map, std::span<const maps::Mark> marks, const Ink& ink) {
    for (const maps::Mark& mark : marks) {
        if (!is_outline(mark.shape) || mark.points.size() < 3) continue;
        QPolygonF line;
        for (const maps::Spot& corner : mark.points) line << map.on_page(corner);
        if (mark.shape != Shape::patch) line = rounded(rounded(line));
        paint_outline(painter, mark.shape, line, colour_of(mark.tone, ink), ink);
        if (mark.text.empty()) continue;
        const QPointF corner = *std::ranges::min_element(line, {}, [](QPointF point) { return point.x() + point.y(); });
        paint_badge(painter,
                    {corner.x(), std::max(corner.y(), std::min(map.box().top() + 10, line.boundingRect().bottom()))},
                    mark.text, ink);
    }
}

void paint_swipe(QPainter& painter, const MapFrame& map, const maps::Scene& scene, const maps::Panel& a,
                 const MapImages& images, const Ink& ink) {
    const QRectF& box = map.box();
    const double x = std::clamp(map.on_page(maps::Spot{scene.swipe_x, 0}).x(), box.left(), box.right());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.save();
    painter.setClipRect(QRectF(box.topLeft(), QPointF(x, box.bottom())), Qt::IntersectClip);
    painter.fillRect(box, QColor(ink.paper));
    paint_map(painter, map, scene, a, images, ink);
    painter.restore();
    painter.fillRect(QRectF(x - 1, box.top(), 2, box.height()), QColor(ink.text));
    paint_badge(painter, {x - 14, box.top() + 13}, "A", ink);
    paint_badge(painter, {x + 14, box.top() + 13}, "B", ink);
    painter.restore();
}

}  // namespace footfall::figure
