#include "analyzer/desktop/readout.hpp"

#include <fmt/format.h>

#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

std::string value_text(const maps::Scene& scene, const maps::Heat& heat, std::size_t cell) {
    const bool marked = !heat.marked.empty() && heat.marked[cell];
    if (marked && scene.layer == maps::LayerKind::reach) return "nobody came here";
    if (std::isnan(heat.values[cell])) return "no data";
    const double value = heat.values[cell] * scene.scale.per_value;
    // The far tail of a Gaussian is nothing.
    const bool nothing = maps::is_amount(scene.layer) && std::abs(value) < 1e-4 * scene.scale.shown.max;
    const std::string number = study::short_number(nothing ? 0 : value);
    if (scene.layer == maps::LayerKind::statistic) return scene.unit + ": " + number;
    return number + (scene.unit.starts_with('%') ? "" : " ") + scene.unit +
           (marked ? ", from too few visits to tell" : "");
}

}  // namespace

std::string readout(const maps::Scene& scene, const maps::Panel& panel, const maps::Spot& spot) {
    const maps::Canvas& canvas = scene.canvas;
    const auto coordinate = [&](std::size_t axis, double metres) {
        return canvas.axis_name(axis) + " " + study::coordinate_text(canvas.frame, metres);
    };
    std::vector<std::string> parts{coordinate(canvas.axes()[0], spot.x), coordinate(canvas.axes()[1], spot.y)};
    const maps::Patch patch = panel.sheet->at(spot);
    if (patch.open() && canvas.from_above()) parts.push_back("ground at " + coordinate(2, patch.shade_m));
    if (patch.surface == session::Surface::hazard) parts.emplace_back("hazard");
    if (patch.surface == session::Surface::water) parts.emplace_back("water");
    if (const auto cell = panel.heat.lattice.cell_at(spot); cell && scene.layer != maps::LayerKind::none)
        parts.push_back(value_text(scene, panel.heat, *cell));
    return fmt::format("{}", fmt::join(parts, "     "));
}

}  // namespace footfall::desktop
