#include "analyzer/report/jump_plot.hpp"

#include <fmt/core.h>

#include <QPainter>
#include <QPainterPath>

#include "analyzer/figure/style.hpp"
#include "analyzer/figure/symbols.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::report {
namespace {

using figure::draw_text;
using figure::faded;
using figure::font;
using findings::Section;
using session::Surface;

struct Plot {
    Section section;
    std::string title;
    std::string axis;
    std::array<std::string, 2> keys;  ///< Made, and missed.
    QSizeF size;
    const figure::Ink* ink = nullptr;

    [[nodiscard]] QRectF box() const { return QRectF({}, size).adjusted(28, 20, -1, -34); }

    [[nodiscard]] QPointF on_page(double along, double up) const {
        const study::Rect& bounds = section.bounds;
        return {box().left() + (along - bounds.x_min) / bounds.width() * box().width(),
                box().bottom() - (up - bounds.y_min) / bounds.depth() * box().height()};
    }

    void paint_axes(QPainter& painter) const {
        const study::Rect& bounds = section.bounds;
        const auto each_tick = [](double low, double high, double step, const auto& paint) {
            for (double index = std::ceil(low / step); index * step <= high; ++index) paint(index * step + 0.0);
        };
        each_tick(bounds.x_min, bounds.x_max, study::round_step_up(bounds.width() * 36 / box().width()),
                  [&](double along) {
                      const double x = on_page(along, 0).x();
                      painter.fillRect(QRectF(x - 0.5, box().top(), 1, box().height()), QColor(ink->grid));
                      if (x < box().right() - 6)
                          draw_text(painter, {x - 20, box().bottom() + 2, 40, 14}, Qt::AlignHCenter,
                                    study::short_number(along), font(10), ink->quiet_text);
                  });
        each_tick(bounds.y_min, bounds.y_max, study::round_step_up(bounds.depth() * 22 / box().height()),
                  [&](double up) {
                      const double y = on_page(0, up).y();
                      painter.fillRect(QRectF(box().left(), y - 0.5, box().width(), 1), QColor(ink->grid));
                      draw_text(painter, {0, y - 7, box().left() - 4, 14}, Qt::AlignRight, study::short_number(up),
                                font(10), ink->quiet_text);
                  });
    }

    void paint_level(QPainter& painter) const {
        for (const auto& [surface, colour] : {std::pair(Surface::water, ink->water),
                                              {Surface::hazard, ink->hazard_hatch},
                                              {Surface::solid, ink->low_floor}}) {
            QPainterPath all;
            all.setFillRule(Qt::WindingFill);
            for (const Section::Block& block : section.blocks) {
                const QRectF area(on_page(block.area.x_min, block.area.y_max),
                                  on_page(block.area.x_max, block.area.y_min));
                if (block.surface == surface) all.addRect(area.adjusted(-0.1, -0.1, 0.1, 0.1) & box());
            }
            if (all.isEmpty()) continue;
            all = all.simplified();
            painter.fillPath(all, QColor(colour));
            if (surface == Surface::solid) painter.strokePath(all, QPen(QColor(ink->ledge), 1));
        }
    }

    void paint_arcs(QPainter& painter, bool missed) const {
        const auto count = static_cast<double>(std::ranges::count(section.arcs, missed, &Section::Arc::missed));
        const QColor colour = faded(ink->categories[missed ? 1 : 0], std::clamp(3 / std::sqrt(count + 1), 0.2, 0.85));
        for (const Section::Arc& arc : section.arcs) {
            if (arc.missed != missed) continue;
            QPolygonF line;
            for (const study::Spot& point : arc.points) line << on_page(point.x, point.y);
            painter.setPen(QPen(colour, 1.2));
            painter.drawPolyline(line);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            for (const QPointF& end : {line.front(), line.back()}) painter.drawEllipse(end, 1.8, 1.8);
        }
    }

    void paint_keys(QPainter& painter) const {
        QRectF row(box().left(), size.height() - 16, box().width(), 15);
        for (std::size_t key = 0; key < keys.size(); ++key) {
            painter.fillRect(QRectF(row.left(), row.center().y() - 1, 11, 2), QColor(ink->categories[key]));
            row.setLeft(row.left() + 24 +
                        draw_text(painter, row.adjusted(15, 0, 0, 0), Qt::AlignLeft, keys[key], font(10), ink->text));
        }
        if (std::ranges::count(section.blocks, Surface::hazard, &Section::Block::surface) > 0) {
            painter.fillRect(QRectF(row.left(), row.center().y() - 4, 11, 8), QColor(ink->hazard_hatch));
            row.setLeft(row.left() + 24 +
                        draw_text(painter, row.adjusted(15, 0, 0, 0), Qt::AlignLeft, "hazard", font(10), ink->text));
        }
        draw_text(painter, row, Qt::AlignRight, figure::text_width(axis, font(10)) < row.width() ? axis : "metres",
                  font(10), ink->quiet_text);
    }

    void operator()(QPainter& painter) const {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.fillRect(QRectF({}, size), QColor(ink->paper));
        draw_text(painter, {box().left(), 0, box().width(), 17}, Qt::AlignLeft, title, font(11, QFont::DemiBold),
                  ink->text);
        paint_axes(painter);
        paint_keys(painter);
        painter.setPen(QPen(QColor(ink->rule), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box());
        painter.setClipRect(box(), Qt::IntersectClip);
        paint_level(painter);
        paint_arcs(painter, false);
        paint_arcs(painter, true);
        painter.restore();
    }
};

}  // namespace

figure::Artwork plot_jumps(const findings::Gap& gap, const session::Frame& frame, QSizeF size, study::Theme theme) {
    const std::string title =
        fmt::format("Jumps {}, towards {}", gap.place.phrase, findings::heading_text(gap.heading, frame));
    return {size,
            Plot{gap.section,
                 title,
                 gap.inferred ? "metres; landings inferred" : "metres from the take-off",
                 {study::with_commas(gap.made) + " made", study::with_commas(gap.missed()) + " missed"},
                 size,
                 &figure::ink_of(theme)},
            title};
}

}  // namespace footfall::report
