#include "analyzer/figure/style.hpp"

#include <QFontMetricsF>
#include <cmath>

namespace footfall::figure {
namespace {

QString one_line(const std::string& text) { return QString::fromStdString(text).replace('\n', ' ').replace('\r', ' '); }

}  // namespace

QFont font(int pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);  // So that text takes the same room at every export size.
    return font;
}

double text_width(const std::string& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(one_line(text));
}

double draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const std::string& text,
                 const QFont& font, QRgb colour) {
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(one_line(text), Qt::ElideMiddle, box.width() + 1);
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    return metrics.horizontalAdvance(shown);
}

const std::array<QRgb, 1024>& heat_colours() {
    static const auto colours = [] {
        constexpr std::array<QRgb, 6> stops{0xFFD84D, 0xFBA330, 0xEC6540, 0xC2305C, 0x7E1C70, 0x2E1052};
        std::array<QRgb, 1024> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const double share = static_cast<double>(i) / (table.size() - 1);
            const double along = share * (stops.size() - 1);
            const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
            const auto blend = [&](int (*channel)(QRgb)) {
                return qRound(
                    std::lerp(channel(stops[stop]), channel(stops[stop + 1]), along - static_cast<double>(stop)));
            };
            const int alpha = qRound(255 * (0.74 * (1 - std::exp(-share / 0.07)) + 0.2 * share));
            table[i] = qPremultiply(qRgba(blend(qRed), blend(qGreen), blend(qBlue), alpha));
        }
        return table;
    }();
    return colours;
}

}  // namespace footfall::figure
