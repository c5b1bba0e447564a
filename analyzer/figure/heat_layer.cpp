#include "analyzer/figure/heat_layer.hpp"

#include <QPainter>
#include <nlohmann/json.hpp>

#include "analyzer/study/view_json.hpp"

namespace footfall::figure {

HeatLayer heat_layer_of(const Figure& figure, const study::View& view) {
    const maps::Scene& scene = figure.scene();
    if (scene.panels.size() != 1 || !scene.swiped.empty())
        throw study::ViewError(
            "a layer of heat alone is one map: choose one floor, or merge them, and one side or the difference");
    const maps::Rect region = figure.region_of(view.window);
    const QSize pixels =
        view.height_px
            ? QSize(view.size_px, *view.height_px)
            : QSizeF(region.width(), region.depth()).scaled(view.size_px, view.size_px, Qt::KeepAspectRatio).toSize();
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const MapFrame map(image.rect(), region, scene.canvas);
    if (QPainter painter; painter.begin(&image)) figure.paint_heat(painter, map);

    const maps::Rect edges = map.region().scaled(1 / scene.canvas.frame.metres_per_unit);
    const bool down = scene.canvas.grows_down();
    const auto axis = [&](std::size_t which) { return scene.canvas.axis_name(scene.canvas.axes()[which]); };
    return {image, study::json_text({{"across", axis(0)},
                                     {"left", edges.x_min},
                                     {"right", edges.x_max},
                                     {"along", axis(1)},
                                     {"top", down ? edges.y_min : edges.y_max},
                                     {"bottom", down ? edges.y_max : edges.y_min},
                                     {"frame", scene.canvas.frame.name},
                                     {"title", scene.title},
                                     {"unit", scene.unit},
                                     {"scale", {scene.scale.shown.min, scene.scale.shown.max}}})};
}

}  // namespace footfall::figure
