#include "analyzer/figure/map_painter.hpp"

#include "analyzer/figure/style.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::figure {
namespace {

using session::Surface;

QImage image_of(const maps::Lattice& lattice, const auto& colour_of_cell) {
    QImage image(static_cast<int>(lattice.columns), static_cast<int>(lattice.rows),
                 QImage::Format_ARGB32_Premultiplied);
    std::size_t cell = 0;
    for (int row = 0; row < image.height(); ++row) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0, columns = image.width(); column < columns; ++column)
            pixels[column] = colour_of_cell(cell++, column, row);
    }
    return image;
}

/// The heights between which nearly all the floor lies.
std::pair<float, float> usual_heights(const maps::Plan& plan) {
    std::vector<float> heights;
    for (std::size_t cell = 0; cell < plan.patches.size(); cell += 37) {
        const maps::Patch& patch = plan.patches[cell];
        if (patch.open() && patch.surface == Surface::solid) heights.push_back(patch.height_m);
    }
    if (heights.empty()) return {};
    std::ranges::sort(heights);
    return {heights[heights.size() / 50], heights[heights.size() - 1 - heights.size() / 50]};
}

void shade_floors(const maps::Plan& plan, MapImages& images) {
    const auto heights = usual_heights(plan);
    const float middle_m = (heights.first + heights.second) / 2;
    const float range_m = std::max(heights.second - heights.first, 3.0F);
    images.has_heights = heights.second - heights.first > 0.25F;
    images.floors = image_of(plan.lattice, [&](std::size_t cell, int column, int row) -> QRgb {
        const maps::Patch& patch = plan.patches[cell];
        if (!patch.open()) return 0;
        // Over a hazard on a lower floor, only the hatching shows.
        if (patch.surface == Surface::hazard ||
            (patch.over_hazard && hazard_colour(column, row) == ink::hazard_hatch)) {
            images.has_hazard = true;
            return hazard_colour(column, row);
        }
        if (patch.surface == Surface::water) {
            images.has_water = true;
            return ink::water;
        }
        const float share = std::clamp(0.5F + (patch.height_m - middle_m) / range_m, 0.0F, 1.0F);
        const auto blend = [&](int (*channel)(QRgb)) {
            return channel(ink::low_floor) +
                   static_cast<int>(share * static_cast<float>(channel(ink::high_floor) - channel(ink::low_floor)));
        };
        return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
    });
}

void paint_cells(QPainter& painter, const MapFrame& map, const maps::Lattice& lattice, const QImage& image,
                 bool smooth) {
    const maps::Rect area = lattice.area();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    painter.setTransform(QTransform(lattice.cell_m, 0, 0, lattice.cell_m, area.x_min, area.y_min) * map.to_page(),
                         true);
    painter.drawImage(QPointF(), image);
    painter.restore();
}

void paint_pictures(QPainter& painter, const MapFrame& map, const session::Level& level, const MapImages& images) {
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.6);  // Faded, so that heat stands out.
    for (std::size_t i = 0; i < images.pictures.size(); ++i) {
        const session::Picture& picture = level.pictures[i];
        painter.drawImage(QRectF(map.on_page(picture.min), map.on_page(picture.max)).normalized(), images.pictures[i]);
    }
    painter.restore();
}

void paint_outlines(QPainter& painter, const MapFrame& map, const maps::Plan& plan) {
    const double weight = std::clamp(std::max(map.box().width(), map.box().height()) / 800, 0.7, 1.3);
    for (const bool wall : {false, true}) {
        QList<QLineF> lines;
        for (const maps::Outline& outline : plan.outlines) {
            if (outline.wall == wall) lines.append({map.on_page(outline.from), map.on_page(outline.to)});
        }
        painter.setPen(
            QPen(QColor(wall ? ink::wall : ink::ledge), weight * (wall ? 1.8 : 0.9), Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    }
}

/// Each name is drawn once, and not where it would run into another.
void paint_zone_names(QPainter& painter, const MapFrame& map, const session::Level& level) {
    const QFont letters = font(11, QFont::DemiBold);
    std::vector<QRectF> taken;
    std::set<std::string_view> drawn;
    for (const session::Zone& zone : level.zones) {
        QRectF box(0, 0, std::min(text_width(zone.name, letters), 160.0) + 10, 17);
        box.moveCenter((map.on_page(zone.min) + map.on_page(zone.max)) / 2);
        if (!map.box().contains(box) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        if (!drawn.insert(zone.name).second) continue;
        taken.push_back(box);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 170));
        painter.drawRoundedRect(box, 4, 4);
        draw_text(painter, box.adjusted(4, 0, -4, 0), Qt::AlignHCenter, zone.name, letters, ink::wall);
    }
}

}  // namespace

QRgb hazard_colour(int x, int y) { return (x + y) % 10 < 2 ? ink::hazard_hatch : ink::hazard; }

MapImages make_images(const maps::Panel& panel, double scale_top) {
    MapImages images;
    const auto& colours = heat_colours();
    const double cell_m = panel.heat.lattice.cell_m;
    const auto last = static_cast<double>(colours.size() - 1);
    const double steps_per_amount = last / (scale_top * cell_m * cell_m);
    images.heat = image_of(panel.heat.lattice, [&](std::size_t cell, int /*column*/, int /*row*/) {
        return colours[static_cast<std::size_t>(std::min(panel.heat.values[cell] * steps_per_amount + 0.5, last))];
    });
    if (!panel.plan) return images;
    shade_floors(*panel.plan, images);
    for (const session::Picture& picture : panel.plan->level->pictures) {
        images.pictures.push_back(QImage::fromData(picture.image.data(), static_cast<int>(picture.image.size())));
    }
    return images;
}

void paint_map(QPainter& painter, const MapFrame& map, const maps::Panel& panel, const MapImages& images,
               bool smoothed) {
    painter.save();
    painter.setClipRect(map.box(), Qt::IntersectClip);
    if (panel.plan) {
        paint_cells(painter, map, panel.plan->lattice, images.floors, true);
        paint_pictures(painter, map, *panel.plan->level, images);
    }
    paint_cells(painter, map, panel.heat.lattice, images.heat, smoothed);
    if (panel.plan) {
        paint_outlines(painter, map, *panel.plan);
        for (const session::Marker& marker : panel.plan->level->markers)
            paint_marker(painter, marker.kind, map.on_page(marker.place));
        paint_zone_names(painter, map, *panel.plan->level);
    }
    painter.restore();
}

bool paint_marker(QPainter& painter, std::string_view kind, QPointF at) {
    painter.setPen(QPen(QColor(ink::marker), 1.4));
    painter.setBrush(QColor(ink::paper));
    if (kind == session::marker::spawn) {
        painter.drawEllipse(at, 3.6, 3.6);
    } else if (kind == session::marker::pad) {
        painter.drawPolygon(QPolygonF({at + QPointF(0, -5), at + QPointF(4.6, 3.4), at + QPointF(-4.6, 3.4)}));
    } else if (kind == session::marker::teleporter) {
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -5), at + QPointF(5, 0), at + QPointF(0, 5), at + QPointF(-5, 0)}));
    } else if (kind == session::marker::checkpoint || kind == session::marker::goal) {
        if (kind == session::marker::goal) painter.setBrush(QColor(ink::marker));
        painter.drawRect(QRectF(at - QPointF(3.4, 3.4), QSizeF(6.8, 6.8)));
    } else {
        return false;
    }
    return true;
}

}  // namespace footfall::figure
