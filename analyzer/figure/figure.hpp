#pragma once

#include "analyzer/figure/map_painter.hpp"

namespace footfall::figure {

/// A scene that can paint itself, with its title and legend, on a window or into a file.
class Figure {
public:
    explicit Figure(maps::Scene scene);

    [[nodiscard]] const maps::Scene& scene() const { return scene_; }

    /// A page that the figure fills well, in logical pixels.
    [[nodiscard]] QSizeF natural_size() const;

    /// Where each panel's map lies on a page of this size.
    [[nodiscard]] std::vector<MapFrame> maps_on(QSizeF page) const;

    /// Text and lines keep their size on any page. Scale the painter for a larger picture.
    void paint(QPainter& painter, QSizeF page) const;

private:
    [[nodiscard]] double heading_height() const;
    /// What a page needs besides its maps, with this many panels across and down.
    [[nodiscard]] QSizeF surround(QSize arrangement) const;
    void paint_heading(QPainter& painter, const QRectF& box, std::size_t side) const;

    maps::Scene scene_;
    std::vector<MapImages> images_;
};

}  // namespace footfall::figure
