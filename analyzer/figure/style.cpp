#include "analyzer/figure/style.hpp"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <cmath>
#include <span>

namespace footfall::figure {
namespace {

QString one_line(const std::string& text) { return QString::fromStdString(text).replace('\n', ' ').replace('\r', ' '); }

QRgb along(std::span<const QRgb> stops, double share, double opacity) {
    const double place = share * static_cast<double>(stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[stop]), channel(stops[stop + 1]), place - static_cast<double>(stop)));
    };
    return qPremultiply(qRgba(blend(qRed), blend(qGreen), blend(qBlue), qRound(255 * opacity)));
}

/// Little is already plain to see, and the plan shows through even the most.
double heat_opacity(double share) { return 0.62 * (1 - std::exp(-share / 0.09)) + 0.32 * std::pow(share, 0.75); }

struct Stops {
    std::vector<QRgb> heat;
    std::vector<QRgb> below_zero;
    std::vector<QRgb> above_zero;
    std::vector<QRgb> values;
};

Ink with_ramps(Ink ink, const Stops& stops) {
    for (std::size_t i = 0; i < ink.heat.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(ink.heat.size() - 1);
        const double away = std::max(std::abs(2 * share - 1) - 0.001, 0.0);
        ink.heat[i] = along(stops.heat, share, heat_opacity(share));
        ink.diverging[i] = along(share < 0.5 ? stops.below_zero : stops.above_zero, away, heat_opacity(away));
        ink.values[i] = along(stops.values, share, 0.86);
    }
    return ink;
}

Ink light_ink() {
    return with_ramps({.paper = 0xFFFFFFFF,
                       .text = 0xFF1C222B,
                       .quiet_text = 0xFF5F6875,
                       .caution = 0xFFA5480B,
                       .rule = 0xFFD5D9DF,
                       .grid = 0xFFF2F3F5,
                       .backdrop = 0xFFF8F9FA,
                       .wall = 0xFF39414D,
                       .ledge = 0xFF6B7583,
                       .low_floor = 0xFFD6DAE0,
                       .high_floor = 0xFFF0F1F4,
                       .hazard = 0xFFEBDAD8,
                       .hazard_hatch = 0xFFC9928B,
                       .water = 0xFFC9DCEA,
                       .marker = 0xFF14688A,
                       .untouched = 0xFF1F7FC4,
                       .categories = {0xFF0072B2, 0xFFD55E00, 0xFF009E73, 0xFFC2569A, 0xFFB88A00, 0xFF3FA9E6,
                                      0xFF5B3A9B, 0xFF7A4A22}},
                      {.heat = {0xFFD84D, 0xFBA330, 0xEC6540, 0xC2305C, 0x7E1C70, 0x2E1052},
                       .below_zero = {0xFDB863, 0xE0701E, 0x8C2D04},
                       .above_zero = {0x8EC4E8, 0x3183C8, 0x0B3D82},
                       .values = {0xFDE725, 0x7AD151, 0x22A884, 0x2A788E, 0x414487, 0x440154}});
}

Ink dark_ink() {
    return with_ramps({.paper = 0xFF14171C,
                       .text = 0xFFE8EBEF,
                       .quiet_text = 0xFF98A1AE,
                       .caution = 0xFFF2AE6B,
                       .rule = 0xFF343A44,
                       .grid = 0xFF1C2026,
                       .backdrop = 0xFF1D2128,
                       .wall = 0xFFC3CAD4,
                       .ledge = 0xFF8993A1,
                       .low_floor = 0xFF282D36,
                       .high_floor = 0xFF434A56,
                       .hazard = 0xFF3A292B,
                       .hazard_hatch = 0xFF86524F,
                       .water = 0xFF24394C,
                       .marker = 0xFF74CBEE,
                       .untouched = 0xFF56B4E9,
                       .categories = {0xFF56B4E9, 0xFFFF8A3D, 0xFF2FD0A0, 0xFFF08CC6, 0xFFF0E442, 0xFF7C8CFF,
                                      0xFFD9B38C, 0xFFB5E8FF}},
                      {.heat = {0x6A2C9E, 0xA3329A, 0xDA4A6E, 0xF77F3C, 0xFCBC38, 0xFCF7A4},
                       .below_zero = {0xA8501A, 0xF08A2C, 0xFFD9A0},
                       .above_zero = {0x2563AE, 0x4BA3EE, 0xC4E6FF},
                       .values = {0x482475, 0x3B528B, 0x2A788E, 0x22A884, 0x7AD151, 0xFDE725}});
}

}  // namespace

const Ink& ink_of(study::Theme theme) {
    static const std::array inks{light_ink(), dark_ink()};
    return inks[theme == study::Theme::light ? 0 : 1];
}

QColor faded(QRgb colour, double opacity) {
    return {qRed(colour), qGreen(colour), qBlue(colour), qRound(255 * opacity)};
}

QFont font(int pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);  // So that text takes the same room at every export size.
    return font;
}

void set_font(QPainter& painter, QFont font) {
    if (painter.paintEngine()->type() == QPaintEngine::Pdf) font.setStyleStrategy(QFont::PreferNoShaping);
    painter.setFont(font);
}

double text_width(const std::string& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(one_line(text));
}

double draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const std::string& text,
                 const QFont& font, QRgb colour) {
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(one_line(text), Qt::ElideRight, box.width() + 1);
    set_font(painter, font);
    painter.setPen(QColor(colour));
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    return metrics.horizontalAdvance(shown);
}

}  // namespace footfall::figure
