#pragma once

#include <QImage>
#include <functional>
#include <span>
#include <string>

class QPainter;

namespace footfall::figure {

/// Anything that can paint itself, paper and all: a figure, a plot, a chart or a page.
struct Artwork {
    QSizeF size;  ///< In logical pixels, 96 to the inch.
    std::function<void(QPainter&)> paint;
    std::string title;
};

/// Null if there isn't the memory.
QImage to_image(const Artwork& artwork, QSize pixels);

/// One `<svg>` element, whose lines and text stay vectors. Its ids start with `id`, so that a page can hold several.
std::string to_svg(const Artwork& artwork, const std::string& id = "f");

/// A page for each, likewise. There must be some.
std::string to_pdf(std::span<const Artwork> pages);

/// Empty if there isn't the memory.
std::string to_png(const QImage& image);

}  // namespace footfall::figure
