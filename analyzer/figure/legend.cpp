#include "analyzer/figure/legend.hpp"

#include <fmt/core.h>

#include <QLinearGradient>

#include "analyzer/figure/style.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::figure {
namespace {

using study::short_number;

constexpr double bar_top = 22;
constexpr double bar_height = 12;
constexpr double key_top = 68;

std::string method_note(const maps::Scene& scene) {
    const double cell_m = scene.panels.front().heat.lattice.cell_m;
    std::string note = scene.radius_m > 0 ? fmt::format("smoothed, σ = {} m", short_number(scene.radius_m))
                                          : fmt::format("{} m cells", short_number(cell_m));
    if (scene.peak > scene.scale_top * 1.001) note += fmt::format("; clipped, peak {}", short_number(scene.peak));
    return note;
}

void paint_colour_scale(QPainter& painter, const QRectF& box, const maps::Scene& scene) {
    const std::string unit = scene.quantity + " per m²";
    const double used = draw_text(painter, {box.left(), box.top(), box.width(), 18}, Qt::AlignLeft, unit,
                                  font(12, QFont::DemiBold), ink::text);
    if (scene.peak == 0) {
        draw_text(painter, {box.left(), box.top() + bar_top, box.width(), 16}, Qt::AlignLeft, "None in these sessions",
                  font(12), ink::caution);
        return;
    }
    draw_text(painter, {box.left() + used + 10, box.top(), box.width() - used + 30, 18}, Qt::AlignLeft,
              method_note(scene), font(11), ink::quiet_text);

    const QRectF bar(box.left(), box.top() + bar_top, box.width(), bar_height);
    const auto& colours = heat_colours();
    const QImage strip(reinterpret_cast<const uchar*>(colours.data()), static_cast<int>(colours.size()), 1,
                       QImage::Format_ARGB32_Premultiplied);
    painter.fillRect(bar, QColor(ink::high_floor));
    painter.drawImage(bar, strip);

    const auto label = [&](double value, const char* after) {
        const double x = bar.left() + bar.width() * value / scene.scale_top;
        painter.setPen(QPen(QColor(ink::quiet_text), 1));
        painter.drawLine(QPointF(x, bar.bottom()), QPointF(x, bar.bottom() + 4));
        draw_text(painter, {x - 40, bar.bottom() + 5, 80, 14}, Qt::AlignHCenter, short_number(value) + after, font(11),
                  ink::quiet_text);
    };
    const double step = maps::round_step_up(scene.scale_top / 6);
    for (int i = 0; i * step < 0.86 * scene.scale_top; ++i) label(i * step, "");
    label(scene.scale_top, scene.peak > scene.scale_top * 1.001 ? "+" : "");
}

void paint_scale_bar(QPainter& painter, const QRectF& box, double pixels_per_metre) {
    const double length_m = maps::round_step_up(48 / pixels_per_metre);
    const double left = box.right() - length_m * pixels_per_metre;
    const double y = box.top() + bar_top + bar_height;
    painter.setPen(QPen(QColor(ink::wall), 1.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolyline(QPolygonF({{left, y - 6}, {left, y}, {box.right(), y}, {box.right(), y - 6}}));
    draw_text(painter, {left - 20, y + 5, box.right() - left + 40, 14}, Qt::AlignHCenter, short_number(length_m) + " m",
              font(11), ink::quiet_text);
}

void paint_key(QPainter& painter, const QRectF& box, const maps::Scene& scene, std::span<const MapImages> images) {
    QRectF swatch(box.left(), box.top() + key_top + 2, 18, 12);
    const auto name = [&](const std::string& text) {
        const QRectF room(QPointF(swatch.right() + 6, swatch.top()), QPointF(box.right(), swatch.bottom()));
        swatch.moveLeft(room.left() + draw_text(painter, room, Qt::AlignLeft, text, font(11), ink::quiet_text) + 16);
    };
    if (std::ranges::any_of(images, &MapImages::has_heights)) {
        QLinearGradient heights(swatch.topLeft(), swatch.topRight());
        heights.setStops({{0, QColor(ink::low_floor)}, {1, QColor(ink::high_floor)}});
        painter.fillRect(swatch, heights);
        name("floor, low to high");
    }
    if (std::ranges::any_of(images, &MapImages::has_hazard)) {
        QImage hatch(30, 20, QImage::Format_RGB32);
        for (int i = 0; i < 30 * 20; ++i) hatch.setPixel(i % 30, i / 30, hazard_colour(i % 30, i / 30));
        painter.drawImage(swatch, hatch.mirrored(false, !scene.frame.grows_down));
        name("hazard");
    }
    if (std::ranges::any_of(images, &MapImages::has_water)) {
        painter.fillRect(swatch, QColor(ink::water));
        name("water");
    }
    std::set<std::string> kinds;
    for (const maps::Panel& panel : scene.panels) {
        if (!panel.plan) continue;
        for (const session::Marker& marker : panel.plan->level->markers) kinds.insert(marker.kind);
    }
    swatch.setWidth(10);
    for (const std::string& kind : kinds) {
        if (paint_marker(painter, kind, swatch.center())) name(kind == session::marker::pad ? "jump pad" : kind);
    }
    if (std::ranges::none_of(scene.panels, [](const maps::Panel& panel) { return panel.plan != nullptr; })) {
        swatch.moveRight(box.left() - 6);
        name("These sessions hold no level, so the heat lies on a plain grid.");
    }
}

}  // namespace

void paint_legend(QPainter& painter, const QRectF& box, const maps::Scene& scene, std::span<const MapImages> images,
                  double pixels_per_metre) {
    paint_colour_scale(painter, {box.left(), box.top(), std::min(box.width() - 170, 380.0), box.height()}, scene);
    paint_scale_bar(painter, box, pixels_per_metre);
    paint_key(painter, box, scene, images);
}

}  // namespace footfall::figure
