#pragma once

#include <QColor>
#include <QFont>
#include <QString>
#include <array>

#include "analyzer/study/view.hpp"

class QPainter;
class QRectF;

/// The look that all parts of a figure share. Lengths are logical pixels.
namespace footfall::figure {

/// Premultiplied colours from the bottom of a scale to its top.
using ColourRamp = std::array<QRgb, 1024>;

/// A theme's colours. Its ramps change steadily in lightness, and its hues stay apart with any colour blindness.
struct Ink {
    QRgb paper = 0;
    QRgb text = 0;
    QRgb quiet_text = 0;
    QRgb caution = 0;
    QRgb rule = 0;
    QRgb grid = 0;
    QRgb backdrop = 0;
    QRgb wall = 0;
    QRgb ledge = 0;
    QRgb low_floor = 0;
    QRgb high_floor = 0;
    QRgb hazard = 0;
    QRgb hazard_hatch = 0;
    QRgb water = 0;
    QRgb marker = 0;
    QRgb untouched = 0;
    std::array<QRgb, 8> categories{};
    ColourRamp heat{};       ///< From clear.
    ColourRamp diverging{};  ///< Clear in the middle.
    ColourRamp values{};
};

const Ink& ink_of(study::Theme theme);

QColor faded(QRgb colour, double opacity);

QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// Beside digits, Inter swaps a minus or a bracket for a form that a PDF's readers can't copy. This keeps it from that.
void set_font(QPainter& painter, QFont font);

/// Draws one line of plain text in `box`, shortened with an ellipsis if need be. Returns its width.
double draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const std::string& text,
                 const QFont& font, QRgb colour);

double text_width(const std::string& text, const QFont& font);

}  // namespace footfall::figure
