#pragma once

#include <QImage>

#include "analyzer/import/report.hpp"

namespace footfall::import_dialog {

/// Where a place is drawn: the game's ground axes, with the second negated where it grows up the page.
inline QPointF on_page(const session::Frame& frame, double x, double second) {
    return {x, frame.grows_down ? second : -second};
}

/// A picture, and where on the page it lies.
struct Backdrop {
    QImage image;
    QRectF area;
};

/// A rough top-down of a level, good enough to see whether the dots lie on it.
Backdrop sketch_level(const session::Level& level, const session::Frame& frame, const import::Scatter& scatter);

}  // namespace footfall::import_dialog
