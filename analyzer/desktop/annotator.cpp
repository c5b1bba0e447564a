#include "analyzer/desktop/annotator.hpp"

#include <QInputDialog>

#include "analyzer/desktop/view_state.hpp"
#include "analyzer/study/annotations.hpp"

namespace footfall::desktop {
namespace {

using study::Annotation;
using Tool = MapView::Tool;

/// On the ground of that panel's floor, so that it stays on that floor in any view.
study::Anchor anchor_at(const maps::Scene& scene, const maps::Panel& panel, maps::Spot spot) {
    const maps::Stack& stack = scene.stack_of(panel.side);
    const maps::Plan& plan = *stack.plan;
    if (!scene.canvas.from_above()) {
        const maps::Spot middle = plan.bounds.empty() ? maps::Spot() : plan.bounds.from_above().middle();
        spot =
            scene.canvas.axes()[0] == 0 ? maps::Spot{spot.x, middle.y, spot.y} : maps::Spot{middle.x, spot.x, spot.y};
    } else if (const maps::Patch patch = panel.sheet->at(spot); patch.open()) {
        spot.height = patch.shade_m;
    } else {
        const study::Range& band = stack.slices[panel.slice].band;
        spot.height = (std::max(band.min, plan.heights.min) + std::min(band.max, plan.heights.max)) / 2;
        if (stack.whole()) spot.height = session::unlogged;
    }
    return study::anchor_of(spot, scene.canvas.frame);
}

void erase_near(study::View& view, const figure::MapFrame& map, QPointF point) {
    constexpr double reach = 60;
    const auto away = [&](const study::Anchor& anchor) {
        if (anchor.empty()) return study::endless;
        const double pixels =
            QLineF(map.on_page(map.canvas().flatten(study::spot_of(anchor, map.canvas().frame))), point).length();
        return std::isnan(pixels) ? study::endless : pixels;
    };
    const auto away_from = [&](const Annotation& annotation) {
        return std::min(away(annotation.at), away(annotation.tip));
    };
    const auto nearest = std::ranges::min_element(view.annotations, {}, away_from);
    if (nearest != view.annotations.end() && away_from(*nearest) < std::min(reach, away(view.sight_from)))
        view.annotations.erase(nearest);
    else if (away(view.sight_from) < reach)
        view.sight_from.clear();
}

}  // namespace

void annotate(Tool tool, const maps::Scene& scene, std::size_t panel, const figure::MapFrame& map, QPointF from,
              QPointF to, ViewState& state, QWidget& parent) {
    const auto anchor = [&](QPointF point) { return anchor_at(scene, scene.panels[panel], map.on_canvas(point)); };
    if (tool == Tool::erase)
        return state.change(MapView::tr("erasing"), [&](study::View& view) { erase_near(view, map, to); });
    if (tool == Tool::sight)
        return state.change(MapView::tr("sightlines"), [&](study::View& view) { view.sight_from = anchor(to); });
    Annotation annotation{tool == Tool::pin ? Annotation::Kind::pin : Annotation::Kind::caption, anchor(to)};
    if (tool == Tool::arrow) {
        if (QLineF(from, to).length() < 8) return;
        // Both ends lie at the tip's height, or else the tail's.
        const study::Anchor level = annotation.at.size() == 3 ? annotation.at : anchor(from);
        const auto end_at = [&, height = study::spot_of(level, scene.canvas.frame).height](QPointF point) {
            const maps::Spot spot = map.on_canvas(point);
            return scene.canvas.from_above() ? study::anchor_of({spot.x, spot.y, height}, scene.canvas.frame)
                                             : anchor(point);
        };
        annotation = {Annotation::Kind::arrow, end_at(from), end_at(to)};
    }
    bool agreed = false;
    annotation.text = QInputDialog::getText(&parent, MapView::tr("Annotate"),
                                            tool == Tool::caption ? MapView::tr("The caption")
                                                                  : MapView::tr("Words to go with it, if any"),
                                            QLineEdit::Normal, {}, &agreed)
                          .trimmed()
                          .toStdString();
    if (agreed && (tool != Tool::caption || !annotation.text.empty()))
        state.change(MapView::tr("annotation"), [&](study::View& view) { view.annotations.insert(annotation); });
}

}  // namespace footfall::desktop
