#pragma once

#include <QRectF>
#include <QTransform>

#include "analyzer/maps/canvas.hpp"

namespace footfall::figure {

/// Where part of a canvas lies on the page. This is the one place that knows which way up a map is.
class MapFrame {
public:
    /// Shows all of `wanted`, in the middle of `box` and as large as fits.
    MapFrame(const QRectF& box, const maps::Rect& wanted, const maps::Canvas& canvas) : box_(box), canvas_(canvas) {
        const double scale = std::min(box.width() / wanted.width(), box.height() / wanted.depth());
        const double y_scale = canvas.grows_down() ? scale : -scale;
        to_page_ = QTransform(scale, 0, 0, y_scale, box.center().x() - scale * wanted.middle().x,
                              box.center().y() - y_scale * wanted.middle().y);
        region_.include(on_canvas(box.topLeft()));
        region_.include(on_canvas(box.bottomRight()));
    }

    [[nodiscard]] const QRectF& box() const { return box_; }
    /// All that the box shows.
    [[nodiscard]] const maps::Rect& region() const { return region_; }
    [[nodiscard]] const maps::Canvas& canvas() const { return canvas_; }
    [[nodiscard]] double pixels_per_metre() const { return to_page_.m11(); }
    [[nodiscard]] const QTransform& to_page() const { return to_page_; }

    /// For a place on the canvas.
    [[nodiscard]] QPointF on_page(const maps::Spot& spot) const {
        return {spot.x * to_page_.m11() + to_page_.dx(), spot.y * to_page_.m22() + to_page_.dy()};
    }
    [[nodiscard]] QRectF on_page(const maps::Rect& area) const {
        return QRectF(on_page(maps::Spot{area.x_min, area.y_min}), on_page(maps::Spot{area.x_max, area.y_max}))
            .normalized();
    }
    [[nodiscard]] QPointF on_page(const session::Point& place) const {
        return on_page(canvas_.flatten(maps::to_ground(canvas_.frame, place)));
    }

    [[nodiscard]] maps::Spot on_canvas(const QPointF& point) const {
        return {(point.x() - to_page_.dx()) / to_page_.m11(), (point.y() - to_page_.dy()) / to_page_.m22()};
    }

private:
    QRectF box_;
    maps::Rect region_;
    maps::Canvas canvas_;
    QTransform to_page_;
};

}  // namespace footfall::figure
