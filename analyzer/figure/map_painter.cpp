#include "analyzer/figure/map_painter.hpp"

#include <QPainter>

#include "analyzer/figure/annotation_painter.hpp"
#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/comparison_painter.hpp"
#include "analyzer/figure/symbols.hpp"

namespace footfall::figure {
namespace {

using maps::Outlines;
using maps::Shape;

/// Paints one panel.
class MapPainter {
public:
    MapPainter(QPainter& painter, const MapFrame& map, const Ink& ink)
        : painter_(&painter),
          map_(&map),
          ink_(&ink),
          weight_(std::clamp(std::max(map.box().width(), map.box().height()) / 800, 0.7, 1.15)) {}

    void ground(const maps::Sheet& sheet, const MapImages& images) {
        painter_->fillPath(path_of(sheet.backdrop),
                           sheet.patches.empty() ? faded(ink_->low_floor, 0.45) : QColor(ink_->backdrop));
        if (!sheet.patches.empty()) lines(sheet.backdrop, QPen(QColor(ink_->rule), 0.8));
        for (std::size_t i = 0; i < images.pictures.size(); ++i) {
            const session::Picture& picture = *sheet.pictures[i];
            painter_->setOpacity(qGray(ink_->paper) < 128 ? 0.9 : 0.55);  // So that heat stands out.
            painter_->drawImage(QRectF(map_->on_page(picture.min), map_->on_page(picture.max)).normalized(),
                                images.pictures[i]);
            painter_->setOpacity(1);
        }
        if (sheet.patches.empty()) return;
        const QPainterPath inside = path_of(sheet.walls);
        painter_->fillPath(inside, QColor(floor_colour(0.5, *ink_)));
        painter_->save();
        painter_->setClipPath(inside, Qt::IntersectClip);
        paint_cells(*painter_, *map_, sheet.lattice, images.floors, true);
        painter_->restore();
        painter_->fillPath(path_of(sheet.water), QColor(ink_->water));
        hatch(sheet.hazards, Hatching::hazard);
        hatch(sheet.covered_hazards, Hatching::covered_hazard);
    }

    void hatch(const Outlines& region, Hatching kind) {
        paint_hatching(*painter_, path_of(region), map_->box(), kind, *ink_);
    }

    void sight(const Outlines& seen) { paint_seen(*painter_, path_of(seen), *ink_); }

    void linework(const maps::Sheet& sheet) {
        const auto pen = [&](const QColor& colour, double width) {
            return QPen(colour, width * weight_, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
        };
        lines(sheet.steps, pen(faded(ink_->ledge, 0.6), 0.7));
        lines(sheet.ledges, pen(QColor(ink_->ledge), 1.1));
        painter_->fillPath(path_of(sheet.solids), QColor(map_->canvas().from_above() ? ink_->ledge : ink_->wall));
        lines(sheet.walls, map_->canvas().from_above() ? pen(QColor(ink_->wall), 1.8) : pen(QColor(ink_->ledge), 0.9));
    }

    void paths(std::span<const maps::Mark> marks) {
        constexpr double points_with_room = 4000;
        double points = 0;
        for (const maps::Mark& mark : marks)
            points += mark.shape == Shape::path ? static_cast<double>(mark.points.size()) : 0;
        const double room = std::min(std::sqrt(points_with_room / std::max(points, 1.0)), 1.0);
        for (const maps::Mark& mark : marks) {
            // A width of 0 is one pixel of the device, which Qt paints many times faster.
            if (mark.shape == Shape::path)
                lines({&mark.points, 1}, QPen(faded(colour_of(mark.tone, *ink_), 0.4 + 0.5 * room),
                                              room < 0.4 ? 0 : 0.8 + 0.7 * room, Qt::SolidLine, Qt::FlatCap));
        }
    }

    void shapes(std::span<const maps::Mark> marks) {
        constexpr double marks_with_room = 80;
        std::map<Shape, double> counts;
        for (const maps::Mark& mark : marks) ++counts[mark.shape];
        for (const maps::Mark& mark : marks) {
            if (mark.shape == Shape::path || is_outline(mark.shape) || is_annotation(mark.shape)) continue;
            const double weight = mark.shape == Shape::arrow
                                      ? mark.strength
                                      : std::min(std::sqrt(marks_with_room / counts[mark.shape]), 1.0);
            paint_shape(*painter_, mark.shape, map_->on_page(mark.points.front()), map_->on_page(mark.points.back()),
                        colour_of(mark.tone, *ink_), weight, *ink_);
        }
    }

    void regions(const Outlines& marked) {
        if (marked.empty()) return;
        QPainterPath outside = path_of(marked);
        outside.addRect(map_->box());
        painter_->fillPath(outside, faded(ink_->paper, 0.45));
        lines(marked, QPen(QColor(ink_->marker), 1.5, Qt::DashLine));
    }

    /// Notes go first. Each zone is named once, and nothing is written over anything else.
    void labels(const maps::Panel& panel) {
        for (const maps::Label& marker : panel.sheet->markers) {
            const QPointF at = map_->on_page(marker.spot);
            paint_marker(*painter_, marker.text, at, *ink_);
            if (marker_name(marker.text) != nullptr) taken_.emplace_back(at - QPointF(4, 4), QSizeF(8, 8));
        }
        for (const maps::Mark& mark : panel.marks) {
            if (mark.text.empty() || is_outline(mark.shape) || is_annotation(mark.shape)) continue;
            const double aside = std::min(text_width(mark.text, font(11)), widest_label) / 2 + 12;
            label(mark.text, font(11), map_->on_page(mark.points.front()),
                  {{aside, -9}, {-aside, -9}, {0, 11}, {0, -24}}, ink_->text);
        }
        std::set<std::string_view> named;
        for (const maps::Label& zone : panel.sheet->zones) {
            if (!named.contains(zone.text) && label(zone.text, font(weight_ < 0.75 ? 10 : 11, QFont::DemiBold),
                                                    map_->on_page(zone.spot), {{0, 0}, {0, 14}, {0, -14}}, ink_->wall))
                named.insert(zone.text);
        }
    }

private:
    static constexpr double widest_label = 190;

    [[nodiscard]] QPolygonF polygon_of(const maps::Polyline& line) const {
        QPolygonF polygon;
        polygon.reserve(std::ssize(line));
        for (const maps::Spot& spot : line) polygon.append(map_->on_page(spot));
        return polygon;
    }

    [[nodiscard]] bool shows(const QPolygonF& polygon) const {
        return polygon.boundingRect().adjusted(-2, -2, 2, 2).intersects(map_->box());
    }

    [[nodiscard]] QPainterPath path_of(const Outlines& region) const {
        QPainterPath path;
        for (const maps::Polyline& loop : region) {
            if (const QPolygonF polygon = polygon_of(loop); shows(polygon)) path.addPolygon(polygon);
        }
        return path;
    }

    /// In short pieces, as the time to stroke a line grows faster than its length.
    void lines(std::span<const maps::Polyline> all, const QPen& pen) {
        constexpr qsizetype piece = 48;
        painter_->setPen(pen);
        for (const maps::Polyline& line : all) {
            const QPolygonF whole = polygon_of(line);
            for (qsizetype first = 0; first + 1 < whole.size(); first += piece) {
                if (const QPolygonF part(whole.mid(first, piece + 1)); shows(part)) painter_->drawPolyline(part);
            }
        }
    }

    /// Returns whether there was room at one of the offsets.
    bool label(const std::string& text, const QFont& letters, QPointF at, std::initializer_list<QPointF> offsets,
               QRgb colour) {
        QRectF box(0, 0, std::min(text_width(text, letters), widest_label) + 10, 16);
        for (const QPointF& offset : offsets) {
            box.moveCenter(at + offset);
            if (!map_->box().contains(box) ||
                std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken_.push_back(box);
            paint_plate(*painter_, box, text, letters, colour, *ink_);
            return true;
        }
        return false;
    }

    QPainter* painter_;
    const MapFrame* map_;
    const Ink* ink_;
    double weight_;
    std::vector<QRectF> taken_;
};

}  // namespace

void paint_map(QPainter& painter, const MapFrame& map, const maps::Scene& scene, const maps::Panel& panel,
               const MapImages& images, const Ink& ink) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(map.box(), Qt::IntersectClip);
    paint_grid(painter, map, ink);
    MapPainter map_painter(painter, map, ink);
    map_painter.ground(*panel.sheet, images);
    painter.setOpacity(heat_strength(scene.keys));
    paint_cells(painter, map, panel.heat.lattice, images.heat, scene.grid.radius_m > 0);
    painter.setOpacity(1);
    map_painter.hatch(images.marked, scene.layer == maps::LayerKind::reach ? Hatching::untouched : Hatching::doubtful);
    map_painter.sight(panel.seen);
    map_painter.paths(panel.marks);
    map_painter.linework(*panel.sheet);
    map_painter.shapes(panel.marks);
    map_painter.regions(scene.sides[panel.side].regions);
    paint_outlines(painter, map, panel.marks, ink);
    map_painter.labels(panel);
    paint_annotations(painter, map, panel.marks, ink);
    painter.restore();
}

}  // namespace footfall::figure
