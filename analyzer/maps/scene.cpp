#include "analyzer/maps/scene.hpp"

#include <fmt/core.h>

#include "analyzer/maps/annotations.hpp"
#include "analyzer/maps/captions.hpp"
#include "analyzer/maps/smoothing.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::maps {
namespace {

using study::Projection;
using study::Selection;
using study::View;
using study::ViewError;

constexpr double max_cells = 20e6;
constexpr double least_side_m = 4;

std::vector<study::Filter> filters_of(const View& view) {
    if (!view.sides) return {view.where};
    std::vector<study::Filter> filters(view.sides->begin(), view.sides->end());
    for (study::Filter& filter : filters) filter.insert(view.where.begin(), view.where.end());
    return filters;
}

Canvas choose_canvas(const View& view, const Plan& plan) {
    const auto thin = plan.thin_axis();
    const Projection across = thin == 0U ? Projection::side : Projection::front;
    return {plan.frame, view.projection.value_or(thin ? across : Projection::top)};
}

std::vector<Stack::Slice> each_floor_of(const Plan& plan) {
    std::vector<Stack::Slice> slices;
    slices.reserve(plan.cuts.size() + 1);
    for (int floor = 1; floor <= plan.floors(); ++floor)
        slices.push_back({plan.band_of(floor), plan.floors() > 1 ? floor : 0, {}});
    return slices;
}

/// With no sheets yet.
std::vector<Stack::Slice> choose_slices(const View& view, const Plan& plan, const Canvas& canvas) {
    // Ground at the very end of a range is in it, whatever rounding has done.
    constexpr double slack_m = 1e-3;
    const double unit_m = plan.frame.metres_per_unit;
    if (view.heights) return {{.band = {view.heights->min * unit_m - slack_m, view.heights->max * unit_m + slack_m}}};
    if (view.floor > plan.floors())
        throw ViewError(
            fmt::format("there is no floor {}: this level has {}", view.floor, study::counted(plan.floors(), "floor")));
    if (view.floor > 0) return {each_floor_of(plan)[static_cast<std::size_t>(view.floor - 1)]};
    return view.floor == study::each_floor && canvas.from_above() ? each_floor_of(plan) : std::vector<Stack::Slice>(1);
}

Stack stack_of(const std::shared_ptr<const Plan>& plan, const Canvas& canvas, std::vector<Stack::Slice> slices,
               Atlas& atlas) {
    for (Stack::Slice& slice : slices) slice.sheet = atlas.sheet_for(plan, canvas, slice.band);
    return {plan, canvas, std::move(slices)};
}

/// The level, and whatever happened near it. With no level, wherever things usually happened.
Rect bounds_of(const Stack& stack, const Survey& survey, const Layer& layer) {
    study::Box box = survey.bounds;
    for (const Dot& dot : layer.dots()) {
        if (survey.fence.empty() || survey.fence.contains(dot.spot)) box.include(dot.spot);
    }
    const Rect data = stack.canvas.flatten(box);
    Rect bounds = stack.slices.front().sheet->bounds;
    if (bounds.empty()) return data;
    // From the side, a fall into the void would take most of the picture.
    const Rect limit = bounds.grown(stack.canvas.from_above() ? bounds.longer_side() / 2 : bounds.depth() / 4);
    const Rect near{std::max(data.x_min, limit.x_min), std::max(data.y_min, limit.y_min),
                    std::min(data.x_max, limit.x_max), std::min(data.y_max, limit.y_max)};
    if (!near.empty()) bounds.include(near);
    return bounds;
}

/// A corridor or a single point still needs room for its axes.
Rect with_room(Rect bounds) {
    if (bounds.empty()) bounds.include(Spot{});
    const double least = std::max(bounds.longer_side() / 6, least_side_m);
    Rect middle;
    middle.include(bounds.middle());
    bounds.include(middle.grown(least / 2));
    return bounds;
}

double default_radius(const Rect& bounds) {
    // A long, thin level is judged partly by its breadth.
    const double radius_m = std::sqrt(bounds.width() * bounds.depth()) / 70;
    const double step = round_step_up(radius_m / 5);
    return std::min(std::round(radius_m / step) * step, 1e6);
}

double default_cell(double side_m, double radius_m, LayerKind layer) {
    if (radius_m == 0) return round_step_up(side_m / (is_amount(layer) ? 150 : 60));
    return round_step_up(is_amount(layer) ? std::max(side_m / 1200, radius_m / 12)
                                          : std::max(side_m / 1200, radius_m / 6));
}

Grid choose_grid(const View& view, const Rect& bounds, LayerKind layer, std::size_t slices) {
    const double radius_m = view.radius_m.value_or(default_radius(bounds));
    const double cell_m = view.cell_m.value_or(default_cell(bounds.longer_side(), radius_m, layer));
    const bool sensible = radius_m >= 0 && radius_m <= 1e6 && cell_m >= 1e-3 && cell_m <= 1e6;
    if (!sensible)
        throw ViewError(
            "the radius must be from 0 to a million metres, and the cell from a millimetre to a million metres");
    const double most_cells_per_radius = is_amount(layer) ? 64 : 16;
    if (radius_m > most_cells_per_radius * cell_m)
        throw ViewError(fmt::format("a radius of {:g} m needs cells of at least {:.3g} m", radius_m,
                                    radius_m / most_cells_per_radius));
    const Rect padded = bounds.grown(static_cast<double>(smoothing_reach(radius_m, cell_m) + 2) * cell_m);
    if (padded.width() * padded.depth() / (cell_m * cell_m) * static_cast<double>(slices) > max_cells) {
        throw ViewError(fmt::format("cells of {:g} m would number over 20 million across {:.0f} m; choose larger ones",
                                    cell_m, bounds.longer_side()));
    }
    return {Lattice::covering(padded, cell_m), radius_m};
}

/// Floors that are shown as one are still smoothed apart, each within its own walls.
Measured measure(const Layer& layer, const Stack& stack, const Grid& grid, Atlas& atlas) {
    const bool merges =
        stack.whole() && stack.canvas.from_above() && stack.plan->has_geometry() && stack.plan->floors() > 1;
    if (!merges || !is_amount(layer.kind()) || grid.radius_m == 0) return layer.measure(stack, grid);
    Measured floors = layer.measure(stack_of(stack.plan, stack.canvas, each_floor_of(*stack.plan), atlas), grid);
    for (; floors.heats.size() > 1; floors.heats.pop_back()) {
        floors.heats.front().add(floors.heats.back());
        std::ranges::copy(floors.heats.back().typical, std::back_inserter(floors.heats.front().typical));
    }
    return floors;
}

Outlines regions_of(const Selection& selection, const Canvas& canvas) {
    Outlines regions;
    for (const study::Area& area : selection.rules.areas) {
        if (area.axes == canvas.axes()) regions.emplace_back(area.corners).push_back(area.corners.front());
    }
    return regions;
}

void add_panels(Scene& scene, std::size_t side, std::vector<Heat> heats, Overlays overlays) {
    const Stack& stack = scene.sides[side].stack;
    for (std::size_t slice = 0; slice < heats.size(); ++slice) {
        scene.panels.push_back({.side = side,
                                .slice = slice,
                                .sheet = stack.slices[slice].sheet,
                                .heat = std::move(heats[slice]),
                                .marks = std::move(overlays.slices[slice])});
    }
    for (const Key& key : overlays.keys) {
        if (std::ranges::find(scene.keys, key) == scene.keys.end()) scene.keys.push_back(key);
    }
    scene.sides[side].cautions = std::move(overlays.cautions);
}

}  // namespace

std::vector<Selection> select_sides(const study::Study& study, const View& view, const std::stop_token& stop) {
    std::vector<Selection> sides;
    for (const study::Filter& filter : filters_of(view)) sides.push_back(study::select(study, filter, stop));
    const session::Session& a = sides.front().first_session();
    const session::Session& b = sides.back().first_session();
    if (a.level != b.level) {
        throw ViewError(fmt::format("A is on {} and B on {}; only sessions of one level can be compared",
                                    study::or_unnamed(a.level), study::or_unnamed(b.level)));
    }
    if (a.frame != b.frame) throw ViewError("A and B have different frames, so they can't be compared");
    return sides;
}

Scene make_scene(const study::Study& study, const View& view, std::span<const Selection> sides, Atlas& atlas) {
    // Each side is drawn on its own geometry, but cut into the last side's floors, so that the panels line up.
    const auto last_plan = atlas.plan_for(study, sides.back());
    Scene scene{.layer = kind_of_layer(view.layer), .canvas = choose_canvas(view, *last_plan)};
    const std::vector<Stack::Slice> slices = choose_slices(view, *last_plan, scene.canvas);
    std::vector<Layer> layers;
    Rect bounds;
    for (const Selection& side : sides) {
        scene.sides.push_back({.stack = stack_of(atlas.plan_for(study, side), scene.canvas, slices, atlas),
                               .regions = regions_of(side, scene.canvas)});
        bounds.include(
            bounds_of(scene.sides.back().stack, *atlas.survey_for(study, side), layers.emplace_back(side, view)));
    }
    if (layers.front().timed() != layers.back().timed())
        throw ViewError("one side has no times, so its samples can't be set against seconds");
    bounds = with_room(bounds);
    scene.grid = choose_grid(view, bounds, scene.layer, slices.size());
    scene.region = bounds.grown(bounds.longer_side() / 40);

    std::string number_unit;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const Stack& stack = scene.sides[side].stack;
        Measured measured = measure(layers[side], stack, scene.grid, atlas);
        number_unit = measured.unit;
        add_panels(scene, side, std::move(measured.heats), make_overlays(sides[side], view, stack, scene.region));
        if (measured.sampled)
            scene.sides[side].cautions.emplace_back("busy places are estimated from a sample of their values");
    }
    std::vector<const Heat*> heats;
    heats.reserve(scene.panels.size());
    for (const Panel& panel : scene.panels) heats.push_back(&panel.heat);
    scene.scale = choose_scale(scene.layer, heats, view.scale_top);
    // Tells a slip from a true zero.
    if (!scene.scale.found) layers.back().require_known_names();

    const Captions captions(study, view, layers.front().timed(), number_unit);
    captions.name_scene(scene, sides.front());
    const std::vector<study::Filter> filters = filters_of(view);
    for (std::size_t side = 0; side < sides.size(); ++side)
        captions.describe_side(scene, side, sides[side], filters[side], layers[side]);
    annotate(scene, view);
    return scene;
}

}  // namespace footfall::maps
