#include "analyzer/maps/scene.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "analyzer/maps/captions.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::Selection;
using study::ViewError;

constexpr double max_cells = 20e6;
constexpr double max_cells_per_radius = 64;
constexpr double least_side_m = 4;
constexpr std::size_t max_cached_plans = 8;

std::vector<study::Filter> filters_of(const study::View& view) {
    if (!view.sides) return {view.where};
    std::vector<study::Filter> filters(view.sides->begin(), view.sides->end());
    for (study::Filter& filter : filters) filter.insert(view.where.begin(), view.where.end());
    return filters;
}

/// The level, and whatever happened near it. With no level, wherever things usually happened.
Rect choose_region(std::span<const Panel> panels, std::span<const Layer> layers) {
    Rect region;
    for (std::size_t side = 0; side < panels.size(); ++side) {
        Rect data = layers[side].usual_bounds();
        if (panels[side].plan && !panels[side].plan->bounds.empty()) {
            const Rect& level = panels[side].plan->bounds;
            const Rect limit = level.grown(level.longer_side() / 2);
            data = {std::max(data.x_min, limit.x_min), std::max(data.y_min, limit.y_min),
                    std::min(data.x_max, limit.x_max), std::min(data.y_max, limit.y_max)};
            region.include(level);
        }
        if (!data.empty()) region.include(data);
    }
    if (region.empty()) region.include(Spot{});
    // A corridor or a single point still needs room for its axes.
    const double least = std::max(region.longer_side() / 4, least_side_m);
    const Spot middle{std::midpoint(region.x_min, region.x_max), std::midpoint(region.y_min, region.y_max)};
    region.include(Rect{middle.x, middle.y, middle.x, middle.y}.grown(least / 2));
    return region;
}

double default_radius(const Rect& region) {
    const double radius_m = region.longer_side() / 80;
    const double step = round_step_up(radius_m / 5);
    return std::round(radius_m / step) * step;
}

Lattice choose_lattice(const Rect& region, double radius_m, std::optional<double> chosen_cell_m) {
    const double side = region.longer_side();
    const double cell_m =
        chosen_cell_m.value_or(round_step_up(radius_m == 0 ? side / 150 : std::max(side / 700, radius_m / 16)));
    const bool sensible = radius_m >= 0 && radius_m <= 1e6 && cell_m >= 1e-3 && cell_m <= 1e6;
    if (!sensible) {
        throw ViewError(
            "the radius must be from 0 to a million metres, and the cell from a millimetre to a million metres");
    }
    if (radius_m > max_cells_per_radius * cell_m) {
        throw ViewError(fmt::format("a radius of {:g} m needs cells of at least {:.3g} m", radius_m,
                                    radius_m / max_cells_per_radius));
    }
    const Rect padded = region.grown(static_cast<double>(smoothing_reach(radius_m, cell_m) + 1) * cell_m);
    if (padded.width() * padded.depth() / (cell_m * cell_m) > max_cells) {
        throw ViewError(fmt::format("cells of {:g} m would number over 20 million across {:.0f} m; choose larger ones",
                                    cell_m, side));
    }
    return Lattice::covering(region, cell_m);
}

/// One huge hotspot, such as a spawn where someone idled, must not wash out the rest.
void choose_scale(Scene& scene) {
    constexpr std::size_t most_sampled = 50'000;
    std::vector<float> warm;
    for (const Panel& panel : scene.panels) {
        const std::vector<float>& values = panel.heat.values;
        const double area_m2 = panel.heat.lattice.cell_m * panel.heat.lattice.cell_m;
        scene.peak = std::max(scene.peak, std::ranges::max(values) / area_m2);
        const auto is_warm = [](float value) { return value > 0; };
        const std::size_t stride = 1 + static_cast<std::size_t>(std::ranges::count_if(values, is_warm)) / most_sampled;
        std::size_t seen = 0;
        for (const float value : values) {
            if (is_warm(value) && seen++ % stride == 0) warm.push_back(static_cast<float>(value / area_m2));
        }
    }
    if (warm.empty()) return;
    const auto usual = warm.begin() + static_cast<std::ptrdiff_t>(warm.size() * 98 / 100);
    std::ranges::nth_element(warm, usual);
    const double top = std::min(scene.peak, 2.0 * *usual);
    const double step = round_step_up(top / 10);
    scene.scale_top = std::ceil(top / step * (1 - 1e-6)) * step;
}

/// An empty picture is an answer for our own kinds: nobody died. For any other name it is likelier a slip.
void require_known_layer(const std::string& layer, const study::Counts& kinds) {
    using namespace session::kind;
    std::vector<std::string> choices{study::presence_layer};
    bool in_other_case = false;
    for (const auto& [kind, count] : kinds) {
        choices.push_back(kind);
        in_other_case =
            in_other_case || std::ranges::equal(kind, layer, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
    }
    const bool standard = layer == jump || layer == death || layer == kill || layer == shot;
    if (layer == study::presence_layer || kinds.contains(layer) || (standard && !in_other_case)) return;
    throw ViewError(
        fmt::format("there is no layer '{}' in these sessions; there is {}", layer, study::listed(choices, 30)));
}

/// Tells a slip from a true zero.
void explain_emptiness(const std::string& layer, std::span<const Selection> sides) {
    study::Counts kinds;
    for (Selection side : sides) {
        for (const auto& [key, values] : std::exchange(side.finer, {})) {
            const std::set<std::string> known = study::values_of(side, key);
            if (std::ranges::any_of(values, [&](const std::string& value) { return known.contains(value); })) continue;
            throw study::nothing_matches(key, values, {known.begin(), known.end()});
        }
        kinds.merge(study::count_events(side));
    }
    require_known_layer(layer, kinds);
}

}  // namespace

std::shared_ptr<const Plan> PlanCache::plan_for(const Selection& selection, std::span<const Spot> visited) {
    const study::Entry* latest = nullptr;
    for (const study::Entry* entry : selection.entries) {
        if (entry->session->level_id == 0) continue;
        if (latest == nullptr || entry->session->started_at >= latest->session->started_at) latest = entry;
    }
    if (latest == nullptr) return nullptr;
    const session::Session& session = *latest->session;
    const std::string key = fmt::format("{} {} {}", latest->source->catalog().level_hashes.at(session.level_id),
                                        session.frame.name, session.frame.metres_per_unit);
    if (const auto found = plans_.find(key); found != plans_.end()) return found->second;
    auto plan =
        std::make_shared<const Plan>(make_plan(latest->source->level(session.level_id), session.frame, visited));
    if (plans_.size() == max_cached_plans) plans_.clear();
    // Without markers a plan depends on where these sessions went, so it won't do for others.
    if (!plan->level->markers.empty()) plans_[key] = plan;
    return plan;
}

std::vector<Selection> select_sides(const study::Study& study, const study::View& view) {
    std::vector<Selection> sides;
    for (const study::Filter& filter : filters_of(view)) sides.push_back(study::select(study, filter));
    const session::Session& first = sides.front().first_session();
    for (const Selection& side : sides) {
        for (const study::Entry* entry : side.entries) {
            const session::Session& other = *entry->session;
            if (other.level != first.level) {
                throw ViewError(fmt::format("A is on {} and B on {}; only sessions of one level can be compared",
                                            study::or_unnamed(first.level), study::or_unnamed(other.level)));
            }
            if (other.frame != first.frame) {
                throw ViewError(fmt::format("these sessions have different frames: {} at {:g} m a unit, and {} at {:g}",
                                            first.frame.name, first.frame.metres_per_unit, other.frame.name,
                                            other.frame.metres_per_unit));
            }
        }
    }
    return sides;
}

Scene make_scene(const study::Study& study, const study::View& view, PlanCache& plans) {
    const std::vector<Selection> sides = select_sides(study, view);
    Scene scene{.frame = sides.front().first_session().frame};
    std::vector<Layer> layers;
    for (const Selection& side : sides) {
        const Layer& layer = layers.emplace_back(side, view.layer);
        scene.panels.push_back({.plan = plans.plan_for(side, layer.some_places())});
    }
    const Unit unit = layers.front().unit();
    if (layers.back().unit() != unit)
        throw ViewError("one side has no times, so its samples can't be set against seconds");

    const Rect bounds = choose_region(scene.panels, layers);
    scene.radius_m = view.radius_m.value_or(default_radius(bounds));
    const Lattice lattice = choose_lattice(bounds, scene.radius_m, view.cell_m);
    scene.region = bounds.grown(bounds.longer_side() / 25);

    const std::vector<study::Filter> filters = filters_of(view);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        Panel& panel = scene.panels[side];
        panel.heat = layers[side].tally(lattice);
        smooth(panel.heat, scene.radius_m);
        caption_panel(panel, sides[side], filters[side], view.layer, unit);
    }
    choose_scale(scene);
    if (scene.peak == 0) explain_emptiness(view.layer, sides);
    scene.title = title_of(view.layer, sides.front().first_session().level);
    scene.quantity = quantity_of(view.layer, unit);
    return scene;
}

}  // namespace footfall::maps
