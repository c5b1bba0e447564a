#include "analyzer/figure/axes.hpp"

#include <fmt/core.h>

#include "analyzer/figure/style.hpp"

namespace footfall::figure {
namespace {

constexpr double least_tick_spacing = 64;
/// Labels keep this far from the axis's name.
constexpr double name_room = 26;

std::vector<double> multiples_within(double low, double high, double step) {
    std::vector<double> values;
    const double first = std::ceil(low / step);
    for (int i = 0; i < 200 && (first + i) * step <= high; ++i) values.push_back((first + i) * step + 0.0);
    return values;
}

}  // namespace

void paint_axes(QPainter& painter, const MapFrame& map) {
    const QRectF& box = map.box();
    const maps::Rect& region = map.region();
    const double unit_m = map.frame().metres_per_unit;
    const double step = maps::round_step_up(least_tick_spacing / map.pixels_per_metre() / unit_m);
    const QFont numbers = font(11);
    const QPen grid(QColor(ink::grid), 1);
    const double below = box.bottom() + 4;

    for (const double value : multiples_within(region.x_min / unit_m, region.x_max / unit_m, step)) {
        const double x = map.on_page(maps::Spot{value * unit_m, 0}).x();
        painter.setPen(grid);
        painter.drawLine(QPointF(x, box.top()), QPointF(x, box.bottom()));
        if (x + text_width(fmt::format("{:.10g}", value), numbers) / 2 > box.right() - name_room / 2) continue;
        draw_text(painter, {x - 32, below, 64, 16}, Qt::AlignHCenter, fmt::format("{:.10g}", value), numbers,
                  ink::quiet_text);
    }
    for (const double value : multiples_within(region.y_min / unit_m, region.y_max / unit_m, step)) {
        const double y = map.on_page(maps::Spot{0, value * unit_m}).y();
        painter.setPen(grid);
        painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y));
        if (y < box.top() + name_room) continue;
        draw_text(painter, {box.left() - 70, y - 8, 64, 16}, Qt::AlignRight, fmt::format("{:.10g}", value), numbers,
                  ink::quiet_text);
    }
    const QFont names = font(11, QFont::DemiBold);
    draw_text(painter, {box.right() - 20, below, 20, 16}, Qt::AlignRight, "X", names, ink::text);
    draw_text(painter, {box.left() - 26, box.top(), 20, 16}, Qt::AlignRight, second_axis_name(map.frame()), names,
              ink::text);
    painter.setPen(QPen(QColor(ink::rule), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

}  // namespace footfall::figure
