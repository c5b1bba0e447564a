#include "analyzer/figure/map_painter.hpp"

#include <QPaintEngine>
#include <QPainter>

#include "analyzer/figure/annotation_painter.hpp"
#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/comparison_painter.hpp"
#include "analyzer/figure/symbols.hpp"

namespace footfall::figure {
namespace {

using maps::Outlines;
using maps::Shape;

QImage image_of(const maps::Lattice& lattice, const auto& colour_of_cell) {
    QImage image(static_cast<int>(lattice.columns), static_cast<int>(lattice.rows),
                 QImage::Format_ARGB32_Premultiplied);
    std::size_t cell = 0;
    for (int row = 0; row < image.height(); ++row) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0, columns = image.width(); column < columns; ++column)
            pixels[column] = colour_of_cell(cell++);
    }
    return image;
}

QRgb floor_colour(double share, const Ink& ink) {
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(ink.low_floor), channel(ink.high_floor), share));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

QImage shade_floors(const maps::Sheet& sheet, bool from_above, const Ink& ink) {
    constexpr int steps = 64;
    std::array<QRgb, steps + 1> greys{};
    for (std::size_t step = 0; step < greys.size(); ++step)
        greys[step] = floor_colour(static_cast<double>(step) / steps, ink);
    // From the side, deeper space is shaded as lower ground is from above.
    const double middle_m = (sheet.shades.min + sheet.shades.max) / 2;
    const double steps_per_m = (from_above ? steps : -steps) / std::max(sheet.shades.length(), 3.0);
    return image_of(sheet.lattice, [&](std::size_t cell) -> QRgb {
        const maps::Patch& patch = sheet.patches[cell];
        if (!patch.open()) return 0;
        return greys[static_cast<std::size_t>(
            std::clamp(steps / 2.0 + (patch.shade_m - middle_m) * steps_per_m, 0.0, 1.0 * steps))];
    });
}

QImage colour_heat(const maps::Scene& scene, const maps::Heat& heat, const Ink& ink) {
    const ColourRamp& colours = ramp_of(scene.scale, ink);
    const auto last = static_cast<float>(colours.size() - 1);
    const auto scale = static_cast<float>(last * scene.scale.per_value / scene.scale.shown.length());
    const auto shift = static_cast<float>(0.5 - last * scene.scale.shown.min / scene.scale.shown.length());
    return image_of(heat.lattice, [&](std::size_t cell) -> QRgb {
        const float value = heat.values[cell];
        if (std::isnan(value) || (!heat.marked.empty() && heat.marked[cell])) return 0;
        return colours[static_cast<std::size_t>(std::clamp(value * scale + shift, 0.0F, last))];
    });
}

/// A dark radar on light paper would swallow the heat, so it is turned into a grey negative, and the reverse likewise.
QImage to_suit_paper(const session::Picture& picture, const Ink& ink) {
    QImage image = QImage::fromData(picture.image.data(), static_cast<int>(picture.image.size()));
    if (image.isNull()) return image;
    const QColor mean = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    constexpr int half = 128;
    if (mean.alpha() < half || (qGray(mean.rgb()) < half) == (qGray(ink.paper) < half)) return image;
    image.convertTo(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()),
                                 static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb))) {
        const int grey = 255 - qGray(pixel);
        pixel = qRgba(grey, grey, grey, qAlpha(pixel));
    }
    return image;
}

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

const ColourRamp& ramp_of(const maps::Scale& scale, const Ink& ink) {
    if (scale.ramp == maps::Scale::Ramp::from_zero) return ink.heat;
    return scale.ramp == maps::Scale::Ramp::diverging ? ink.diverging : ink.values;
}

MapImages make_images(const maps::Scene& scene, const maps::Panel& panel, const Ink& ink) {
    MapImages images;
    const maps::Heat& heat = panel.heat;
    if (scene.scale.found) images.heat = colour_heat(scene, heat, ink);
    if (!heat.marked.empty())
        images.marked = maps::trace_region(heat.lattice, [&](std::size_t cell) { return heat.marked[cell]; });
    if (!panel.sheet->patches.empty()) images.floors = shade_floors(*panel.sheet, scene.canvas.from_above(), ink);
    for (const session::Picture* picture : panel.sheet->pictures)
        images.pictures.push_back(to_suit_paper(*picture, ink));
    return images;
}

void paint_cells(QPainter& painter, const MapFrame& map, const maps::Lattice& lattice, const QImage& image,
                 bool smooth) {
    const maps::Rect area = lattice.area();
    const QTransform to_page = QTransform(lattice.cell_m, 0, 0, lattice.cell_m, area.x_min, area.y_min) * map.to_page();
    const QRect part =
        to_page.inverted().mapRect(map.box()).adjusted(-2, -2, 2, 2).intersected(image.rect()).toAlignedRect();
    if (part.isEmpty()) return;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(to_page, true);
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        painter.drawImage(part, image, part);
    } else {
        // A document needs enough pixels for print, and no more. Its readers would blur square cells that had few.
        const double print = 2 * std::abs(painter.transform().m11());
        const double times = smooth ? std::min(print, 1.0) : std::clamp(std::floor(print), 1.0, 8.0);
        painter.drawImage(part, image.copy(part).scaled((part.size() * times).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                                        smooth ? Qt::SmoothTransformation : Qt::FastTransformation));
    }
    painter.restore();
}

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
