#include "analyzer/figure/map_images.hpp"

#include <QPaintEngine>
#include <QPainter>

namespace footfall::figure {
namespace {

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

}  // namespace

QRgb floor_colour(double share, const Ink& ink) {
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(ink.low_floor), channel(ink.high_floor), share));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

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

}  // namespace footfall::figure
