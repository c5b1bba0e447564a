#pragma once

#include <QRectF>
#include <functional>

#include "analyzer/figure/map_painter.hpp"

namespace footfall::figure {

/// The colour scale with its unit, a key to all else that the maps show, and a scale bar.
class Legend {
public:
    /// The scene must outlive it.
    Legend(const maps::Scene& scene, const Ink& ink);

    [[nodiscard]] double height(double width) const;
    void paint(QPainter& painter, const QRectF& box, double pixels_per_metre) const;

private:
    struct Item {
        std::string text;
        std::function<void(QPainter&, const QRectF&)> paint_sample;
    };

    void add(std::string text, decltype(Item::paint_sample) paint_sample);
    void add_layer_keys();
    void add_level_keys();
    /// Where each item lies in a legend of this width.
    [[nodiscard]] std::vector<QPointF> places(double width) const;
    void paint_colour_scale(QPainter& painter, const QRectF& box) const;

    const maps::Scene* scene_;
    const Ink* ink_;
    std::vector<Item> items_;
};

/// "clipped: peak 40", or nothing if the scale holds every value.
std::string clipping_note(const maps::Scale& scale);

}  // namespace footfall::figure
