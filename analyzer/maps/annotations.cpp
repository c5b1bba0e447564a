#include "analyzer/maps/annotations.hpp"

#include "analyzer/maps/solids.hpp"
#include "analyzer/study/annotations.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

using study::Annotation;

constexpr double eye_height_m = 1.5;
constexpr double sight_cells_across = 300;

/// A place with no height is on every floor.
bool shows(const Scene& scene, const Panel& panel, const Spot& spot) {
    if (std::isnan(spot.height)) return scene.canvas.from_above();
    // Its own height decides, as it may lie beside its floor, over another.
    return scene.stack_of(panel.side).slices[panel.slice].band.contains(spot.height + 1e-3);
}

void add_marks(Scene& scene, const Annotation& annotation) {
    constexpr std::array shapes{Shape::pin, Shape::pointer, Shape::caption};
    const Spot at = study::spot_of(annotation.at, scene.canvas.frame);
    const Spot tip = annotation.tip.empty() ? at : study::spot_of(annotation.tip, scene.canvas.frame);
    for (Panel& panel : scene.panels) {
        if (shows(scene, panel, tip))
            panel.marks.push_back({.shape = shapes[static_cast<std::size_t>(annotation.kind)],
                                   .points = {scene.canvas.flatten(at), scene.canvas.flatten(tip)},
                                   .text = annotation.text});
    }
}

/// Where someone standing would have their head in view. Adds the cells of ground, and those seen, to `counts`.
Outlines ground_in_sight(const Sheet& sheet, const Solids& solids, const Spot& eye, std::array<double, 2>& counts) {
    if (sheet.bounds.empty()) return {};
    const Lattice lattice = Lattice::covering(sheet.bounds, sheet.bounds.longer_side() / sight_cells_across);
    enum class Sight : std::uint8_t { no_ground, hidden, seen };
    std::vector<Sight> cells(lattice.cells());
    study::for_each_job(lattice.rows, 32, [&](std::size_t row) {
        for (std::size_t cell = row * lattice.columns; cell < (row + 1) * lattice.columns; ++cell) {
            const Spot middle = lattice.middle_of(cell);
            if (const Patch patch = sheet.at(middle); patch.open())
                cells[cell] = solids.blocks(eye, {middle.x, middle.y, patch.shade_m + eye_height_m}) ? Sight::hidden
                                                                                                     : Sight::seen;
        }
    });
    counts[0] += static_cast<double>(std::ssize(cells) - std::ranges::count(cells, Sight::no_ground));
    counts[1] += static_cast<double>(std::ranges::count(cells, Sight::seen));
    return trace_region(lattice, [&](std::size_t cell) { return cells[cell] == Sight::seen; });
}

void add_sightlines(Scene& scene, std::size_t side, Spot feet) {
    const Plan& plan = *scene.sides[side].stack.plan;
    if (!plan.has_geometry())
        throw study::ViewError("sightlines need the level's geometry, and these sessions have none");
    if (!scene.canvas.from_above()) {
        scene.sides[side].cautions.emplace_back("sightlines show only from above");
        return;
    }
    feet.height = plan.footing({feet.x, feet.y, std::isnan(feet.height) ? plan.heights.max : feet.height});
    const Solids solids(*plan.level, plan.frame);
    std::array<double, 2> counts{};
    for (Panel& panel : scene.panels) {
        if (panel.side != side) continue;
        panel.seen = ground_in_sight(*panel.sheet, solids, {feet.x, feet.y, feet.height + eye_height_m}, counts);
        if (shows(scene, panel, feet)) panel.marks.push_back({.shape = Shape::eye, .points = {feet}});
    }
    const char* const letter = side == 0 ? "A: " : "B: ";
    scene.keys.push_back({Shape::eye,
                          {},
                          (scene.sides.size() > 1 ? letter : "") +
                              ("in sight of the eye: " + study::percent_text(counts[1] / std::max(counts[0], 1.0)))});
}

}  // namespace

void annotate(Scene& scene, const study::View& view) {
    for (const Annotation& annotation : view.annotations) add_marks(scene, annotation);
    for (std::size_t side = 0; side < scene.sides.size() && !view.sight_from.empty(); ++side)
        add_sightlines(scene, side, study::spot_of(view.sight_from, scene.canvas.frame));
}

}  // namespace footfall::maps
