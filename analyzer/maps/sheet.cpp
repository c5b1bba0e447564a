#include "analyzer/maps/sheet.hpp"

#include "analyzer/maps/elevation.hpp"
#include "analyzer/study/rules.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

constexpr float least_step_m = 0.11F;

/// In each cell, the highest ground within the band.
void look_down(Sheet& sheet, const Gaps& space, const Range& band) {
    sheet.lattice = space.lattice;
    sheet.patches.resize(space.lattice.cells());
    bool has_other_floors = false;
    for (std::size_t cell = 0; cell < sheet.patches.size(); ++cell) {
        Patch& patch = sheet.patches[cell];
        for (const Gap& gap : space.in(cell)) {
            has_other_floors = has_other_floors || !band.contains(gap.floor_m);
            if (band.contains(gap.floor_m))
                patch = {gap.floor_m, gap.surface, patch.over_hazard || patch.surface == Surface::hazard, gap.walkable};
        }
    }
    if (std::ranges::find(space.masonry, true) != space.masonry.end())
        sheet.solids = trace_region(space.lattice, [&](std::size_t cell) { return space.masonry[cell]; });
    if (has_other_floors)
        sheet.backdrop = trace_region(space.lattice, [&](std::size_t cell) { return !space.in(cell).empty(); });
}

void trace_ledges(Sheet& sheet) {
    const Lattice& lattice = sheet.lattice;
    const auto rise = [&](std::size_t from, std::size_t to) {
        return sheet.patches[to].shade_m - sheet.patches[from].shade_m;
    };
    // A steep slope rises as much in every cell, so only what stands out from the rises on both sides is an edge.
    const auto edge_height = [&](std::size_t a, std::size_t b) {
        const float here = rise(a, b);
        if (!(std::abs(here) > least_step_m)) return 0.0F;
        const std::size_t stride = b - a;
        const float before = a >= stride ? std::abs(here - rise(a - stride, a)) : NAN;
        const float after = b + stride < sheet.patches.size() ? std::abs(here - rise(b, b + stride)) : NAN;
        return before < least_step_m || after < least_step_m ? 0 : std::abs(here);
    };
    sheet.ledges =
        trace_edges(lattice, [&](std::size_t a, std::size_t b) { return edge_height(a, b) > ledge_height_m; });
    sheet.steps = trace_edges(lattice, [&](std::size_t a, std::size_t b) {
        const float height = edge_height(a, b);
        return height > 0 && height <= ledge_height_m;
    });
}

void trace_surfaces(Sheet& sheet) {
    const auto region = [&](const auto& test) {
        if (std::ranges::none_of(sheet.patches, test)) return Outlines();
        return trace_region(sheet.lattice, [&](std::size_t cell) { return test(sheet.patches[cell]); });
    };
    sheet.walls = region([](const Patch& patch) { return patch.open(); });
    sheet.hazards = region([](const Patch& patch) { return patch.surface == Surface::hazard; });
    sheet.covered_hazards =
        region([](const Patch& patch) { return patch.over_hazard && patch.surface != Surface::hazard; });
    sheet.water = region([](const Patch& patch) { return patch.surface == Surface::water; });

    std::vector<float> shades;
    for (std::size_t cell = 0; cell < sheet.patches.size(); cell += 37) {
        const Patch& patch = sheet.patches[cell];
        if (patch.open() && patch.surface == Surface::solid) shades.push_back(patch.shade_m);
    }
    std::ranges::sort(shades);
    if (!shades.empty()) sheet.shades = {shades[shades.size() / 50], shades[shades.size() - 1 - shades.size() / 50]};
}

Outlines footprint_of(const Plan& plan, const Canvas& canvas, const Range& band) {
    constexpr double cells_across = 500;
    constexpr std::size_t reach = 5;
    Rect area;
    for (const Spot& spot : plan.footprint) area.include(canvas.flatten(spot));
    if (area.empty()) return {};
    const double cell_m = std::max(area.longer_side() / cells_across, 0.02);
    const Lattice lattice = Lattice::covering(area.grown((reach + 1) * cell_m), cell_m);
    std::vector<std::uint8_t> trodden(lattice.cells());
    for (const Spot& spot : plan.footprint) {
        const auto cell = lattice.cell_at(canvas.flatten(spot));
        if (!cell || !band.contains(spot.height)) continue;
        for (std::size_t row = 0; row <= 2 * reach; ++row) {
            const double off = static_cast<double>(row) - reach;
            const auto half = static_cast<std::size_t>(std::sqrt(reach * (reach + 1) - off * off));
            std::fill_n(&trodden[*cell + row * lattice.columns - reach * lattice.columns - half], 2 * half + 1, 1);
        }
    }
    return trace_region(lattice, [&](std::size_t cell) { return trodden[cell] != 0; });
}

/// A zone is named on the floors that have much of its ground, at the bit of that ground nearest its middle.
std::optional<Spot> place_for_name(const study::Box& zone, const Plan& plan, const Range& band) {
    constexpr int probes = 7;
    const Spot middle = study::between(zone.min, zone.max, 0.5);
    if (!plan.has_geometry())
        return zone.max.height >= band.min && zone.min.height <= band.max ? std::optional(middle) : std::nullopt;
    std::vector<Spot> ground;
    for (int probe = 0; probe < probes * probes; ++probe) {
        const int row = probe / probes;
        const Spot at{std::lerp(zone.min.x, zone.max.x, (probe % probes + 0.5) / probes),
                      std::lerp(zone.min.y, zone.max.y, (row + 0.5) / probes)};
        const auto cell = plan.space.lattice.cell_at(at);
        for (const Gap& gap : cell ? plan.space.in(*cell) : std::span<const Gap>()) {
            if (gap.floor_m >= zone.min.height - 0.5 && gap.floor_m < zone.max.height)
                ground.push_back({at.x, at.y, gap.floor_m});
        }
    }
    // One that hangs in the air, as over a gap to be jumped, is named where it is.
    if (ground.size() < probes) return band.contains(plan.footing(middle)) ? std::optional(middle) : std::nullopt;
    const std::size_t elsewhere = std::erase_if(ground, [&](const Spot& at) { return !band.contains(at.height); });
    if (2 * ground.size() < elsewhere) return {};
    const Spot nearest =
        std::ranges::min(ground, {}, [&](const Spot& at) { return std::hypot(at.x - middle.x, at.y - middle.y); });
    return elsewhere == 0 ? middle : Spot{nearest.x, nearest.y, middle.height};
}

void add_labels(Sheet& sheet, const Plan& plan, const Canvas& canvas, const Range& band) {
    for (const session::Marker& marker : plan.level->markers) {
        const Spot spot = to_ground(plan.frame, marker.place);
        if (band.contains(plan.footing(spot))) sheet.markers.push_back({marker.kind, canvas.flatten(spot)});
    }
    for (const session::Zone& zone : plan.level->zones) {
        if (const auto spot = place_for_name(study::box_of(zone, plan.frame), plan, band))
            sheet.zones.push_back({zone.name, canvas.flatten(*spot)});
    }
}

void add_pictures(Sheet& sheet, const Plan& plan, const Range& band) {
    const auto heights_of = [&](const session::Picture* picture) {
        return Range{to_ground(plan.frame, picture->min).height, to_ground(plan.frame, picture->max).height};
    };
    std::vector<const session::Picture*> all;
    all.reserve(plan.level->pictures.size());
    for (const session::Picture& picture : plan.level->pictures) all.push_back(&picture);
    std::ranges::stable_sort(all, {}, [&](const session::Picture* picture) { return heights_of(picture).min; });
    std::ranges::copy_if(all, std::back_inserter(sheet.pictures), [&](const session::Picture* picture) {
        return heights_of(picture).max > band.min && heights_of(picture).min < band.max;
    });
    if (sheet.pictures.empty() && all.size() == 1) sheet.pictures = all;
}

}  // namespace

Sheet make_sheet(const Plan& plan, const Canvas& canvas, const Range& band) {
    Sheet sheet;
    if (!plan.has_geometry()) {
        sheet.backdrop = footprint_of(plan, canvas, band);
    } else if (canvas.from_above()) {
        look_down(sheet, plan.space, band);
    } else {
        look_across(sheet, plan, canvas.axes()[0], band);
    }
    const bool has_ledges = plan.has_geometry() && canvas.from_above();
    study::in_parallel(has_ledges ? 2 : 1,
                       [&](std::size_t part) { (part == 0 ? trace_surfaces : trace_ledges)(sheet); });
    add_labels(sheet, plan, canvas, band);
    if (canvas.from_above()) {
        add_pictures(sheet, plan, band);
        sheet.bounds = plan.bounds.from_above();
    }
    return sheet;
}

}  // namespace footfall::maps
