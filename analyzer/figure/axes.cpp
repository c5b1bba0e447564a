#include "analyzer/figure/axes.hpp"

#include <fmt/core.h>

#include <QPainter>

#include "analyzer/study/wording.hpp"

namespace footfall::figure {
namespace {

constexpr double least_tick_spacing = 60;
/// Labels keep this far from the axis's name.
constexpr double name_room = 24;

struct Tick {
    double value;  ///< In the game's units.
    double on_page;
};

std::vector<Tick> ticks_of(const MapFrame& map, bool across) {
    const double unit_m = map.canvas().frame.metres_per_unit;
    const double step = maps::round_step_up(least_tick_spacing / map.pixels_per_metre() / unit_m);
    const maps::Rect region = map.region().scaled(1 / unit_m);
    const double first = std::ceil((across ? region.x_min : region.y_min) / step);
    std::vector<Tick> ticks;
    for (int i = 0; i < 200 && (first + i) * step <= (across ? region.x_max : region.y_max); ++i) {
        const double value = (first + i) * step + 0.0;
        const QPointF at = map.on_page(maps::Spot{value * unit_m, value * unit_m});
        ticks.push_back({value, across ? at.x() : at.y()});
    }
    return ticks;
}

std::string label_of(const Tick& tick) { return fmt::format("{:.10g}", tick.value); }

}  // namespace

void paint_grid(QPainter& painter, const MapFrame& map, const Ink& ink) {
    const QRectF& box = map.box();
    for (const Tick& tick : ticks_of(map, true))
        painter.fillRect(QRectF(tick.on_page - 0.5, box.top(), 1, box.height()), QColor(ink.grid));
    for (const Tick& tick : ticks_of(map, false))
        painter.fillRect(QRectF(box.left(), tick.on_page - 0.5, box.width(), 1), QColor(ink.grid));
}

void paint_axes(QPainter& painter, const MapFrame& map, const Ink& ink, bool left, bool below) {
    const QRectF& box = map.box();
    const QFont numbers = font(11);
    const QFont names = font(11, QFont::DemiBold);
    const auto name = [&](std::size_t which) { return map.canvas().axis_name(map.canvas().axes()[which]); };
    if (below) {
        const double top = box.bottom() + 3;
        for (const Tick& tick : ticks_of(map, true)) {
            if (tick.on_page + text_width(label_of(tick), numbers) / 2 > box.right() - name_room / 2) continue;
            draw_text(painter, {tick.on_page - 32, top, 64, 16}, Qt::AlignHCenter, label_of(tick), numbers,
                      ink.quiet_text);
        }
        draw_text(painter, {box.right() - 20, top, 20, 16}, Qt::AlignRight, name(0), names, ink.text);
    }
    if (left) {
        for (const Tick& tick : ticks_of(map, false)) {
            if (tick.on_page < box.top() + name_room) continue;
            draw_text(painter, {box.left() - 62, tick.on_page - 8, 56, 16}, Qt::AlignRight, label_of(tick), numbers,
                      ink.quiet_text);
        }
        draw_text(painter, {box.left() - 26, box.top(), 20, 16}, Qt::AlignRight, name(1), names, ink.text);
    }
    painter.setPen(QPen(QColor(ink.rule), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box.adjusted(-0.5, -0.5, 0.5, 0.5));
}

void paint_scale_bar(QPainter& painter, const QRectF& box, double pixels_per_metre, const Ink& ink) {
    const double metres = maps::round_step_up(box.width() / 2.5 / pixels_per_metre);
    const double left = box.right() - metres * pixels_per_metre;
    const double y = box.top() + 30;
    painter.setPen(QPen(QColor(ink.text), 1.2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolyline(QPolygonF({{left, y - 5}, {left, y}, {box.right(), y}, {box.right(), y - 5}}));
    draw_text(painter, {(left + box.right()) / 2 - 50, y + 3, 100, 16}, Qt::AlignHCenter,
              study::short_number(metres) + " m", font(11), ink.quiet_text);
}

}  // namespace footfall::figure
