#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QString>
#include <array>

/// The look that all parts of a figure share. Lengths are logical pixels.
namespace footfall::figure {

namespace ink {
inline constexpr QRgb paper = 0xFFFFFFFF;
inline constexpr QRgb text = 0xFF1C222B;
inline constexpr QRgb quiet_text = 0xFF5F6875;
inline constexpr QRgb caution = 0xFFA5480B;
inline constexpr QRgb rule = 0xFFD5D9DF;
inline constexpr QRgb grid = 0xFFEBEDF0;
inline constexpr QRgb wall = 0xFF39414D;
inline constexpr QRgb ledge = 0xFF76808D;
inline constexpr QRgb low_floor = 0xFFD2D6DD;
inline constexpr QRgb high_floor = 0xFFF3F4F6;
inline constexpr QRgb hazard = 0xFFEBD3D0;
inline constexpr QRgb hazard_hatch = 0xFFC9928B;
inline constexpr QRgb water = 0xFFC9DCEA;
inline constexpr QRgb marker = 0xFF14688A;
}  // namespace ink

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// Draws one line of plain text in `box`, shortened with an ellipsis if need be. Returns its width.
double draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const std::string& text,
                 const QFont& font, QRgb colour);

double text_width(const std::string& text, const QFont& font);

/// Premultiplied colours from nothing (transparent) to the top of the scale. They darken steadily, so they
/// read in grey and with any colour blindness.
const std::array<QRgb, 1024>& heat_colours();

}  // namespace footfall::figure
