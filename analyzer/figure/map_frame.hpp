#pragma once

#include <QRectF>
#include <QTransform>

#include "analyzer/maps/ground.hpp"

namespace footfall::figure {

/// Where a region of the ground lies on the page. This is the one place that knows which way up a map is.
class MapFrame {
public:
    /// `box` must have the region's shape.
    MapFrame(const QRectF& box, const maps::Rect& region, const session::Frame& frame)
        : box_(box), region_(region), frame_(frame) {
        const double scale = pixels_per_metre();
        const double top_y = frame.grows_down ? region.y_min : region.y_max;
        const double y_scale = frame.grows_down ? scale : -scale;
        to_page_ = QTransform(scale, 0, 0, y_scale, box.left() - scale * region.x_min, box.top() - y_scale * top_y);
    }

    [[nodiscard]] const QRectF& box() const { return box_; }
    [[nodiscard]] const maps::Rect& region() const { return region_; }
    [[nodiscard]] const session::Frame& frame() const { return frame_; }
    [[nodiscard]] double pixels_per_metre() const { return box_.width() / region_.width(); }
    [[nodiscard]] const QTransform& to_page() const { return to_page_; }

    [[nodiscard]] QPointF on_page(const maps::Spot& spot) const { return to_page_.map(QPointF(spot.x, spot.y)); }
    [[nodiscard]] QPointF on_page(const session::Point& place) const { return on_page(maps::to_ground(frame_, place)); }

    [[nodiscard]] maps::Spot on_ground(const QPointF& point) const {
        return {(point.x() - to_page_.dx()) / to_page_.m11(), (point.y() - to_page_.dy()) / to_page_.m22()};
    }

private:
    QRectF box_;
    maps::Rect region_;
    session::Frame frame_;
    QTransform to_page_;
};

}  // namespace footfall::figure
