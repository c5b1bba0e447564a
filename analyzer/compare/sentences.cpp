#include "analyzer/compare/sentences.hpp"

#include <fmt/core.h>

#include "analyzer/maps/captions.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::compare {
namespace {

using maps::LayerKind;

/// Of the level's longer side.
constexpr double near_share = 0.06;

}  // namespace

std::string rough(double value) {
    if (std::isnan(value)) return "none";
    const double size = std::abs(value);
    if (size < 0.005) return "0";
    const int decimals = (size < 9.95 ? 1 : 0) + (size < 0.095 ? 1 : 0);
    return fmt::format("{}{:.{}f}", value < 0 ? "−" : "", size, decimals);
}

std::string signed_range(const study::Range& range, double times) {
    const auto end = [&](double value) {
        return fmt::format("{}{}", value * times >= 0.005 ? "+" : "", rough(value * times));
    };
    return end(range.min) + " to " + end(range.max);
}

/// The smallest, of either side's level.
std::optional<std::string> Sentences::zone_at(const maps::Spot& spot, std::size_t slice) const {
    std::optional<std::pair<double, std::string>> best;
    for (const maps::Side& side : scene_->sides) {
        const study::Range& band = side.stack.slices[slice].band;
        for (const session::Zone& zone : side.stack.plan->level->zones) {
            const study::Box box = study::box_of(zone, scene_->canvas.frame);
            const maps::Rect area = scene_->canvas.flatten(box);
            const std::pair candidate(area.width() * area.depth(), zone.name);
            if (area.contains(spot) && box.max.height > band.min && box.min.height < band.max &&
                (!best || candidate < *best))
                best = candidate;
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

std::optional<std::string> Sentences::marker_near(const maps::Spot& spot, std::size_t slice) const {
    std::pair<double, std::string> best(scene_->region.longer_side() * near_share, "");
    for (const maps::Side& side : scene_->sides) {
        for (const session::Marker& marker : side.stack.plan->level->markers) {
            const maps::Spot place = maps::to_ground(scene_->canvas.frame, marker.place);
            const maps::Spot flat = scene_->canvas.flatten(place);
            const std::string name = marker.kind == "item" || marker.name.empty()
                                         ? fmt::format("the {}", marker.name.empty() ? marker.kind : marker.name)
                                         : marker.name;
            if (side.stack.slice_of(place) == slice)
                best = std::min(best, {std::hypot(flat.x - spot.x, flat.y - spot.y), name});
        }
    }
    return best.second.empty() ? std::nullopt : std::optional(best.second);
}

std::string Sentences::place(const maps::Spot& spot, std::size_t slice) const {
    if (const auto zone = zone_at(spot, slice)) return "at " + *zone;
    const int floor = scene_->sides.back().stack.slices[slice].floor;
    const std::string on_floor = floor > 0 ? fmt::format(" on floor {}", floor) : "";
    if (const auto marker = marker_near(spot, slice)) return "near " + *marker + on_floor;
    const maps::Canvas& canvas = scene_->canvas;
    const auto along = [&](std::size_t axis, double metres) {
        return canvas.axis_name(canvas.axes()[axis]) + " " + rough(maps::to_game_units(canvas.frame, metres));
    };
    return fmt::format("around {}, {}{}", along(0, spot.x), along(1, spot.y), on_floor);
}

void Sentences::describe(Region& region, bool proven) const {
    region.place = place(region.peak, region.slice);
    const LayerKind layer = scene_->layer;
    const double times = layer == LayerKind::reach ? 100 : 1;
    std::string_view unit = scene_->unit;
    if (maps::is_amount(layer)) unit = "per tester";
    if (layer == LayerKind::presence)
        unit = scene_->unit.starts_with("seconds") ? "s per tester" : "samples per tester";
    if (layer == LayerKind::reach) unit = "%";
    const std::string effect = fmt::format("{} → {}{}{}", rough(region.per_tester[0] * times),
                                           rough(region.per_tester[1] * times), unit == "%" ? "" : " ", unit);
    const std::string testers = fmt::format("{} of {} → {} of {}", region.testers[0],
                                            study::counted(static_cast<std::int64_t>(groups_->count(0)), "tester"),
                                            region.testers[1], groups_->count(1));
    const std::string subject =
        (region.falls ? "Falls" : maps::layer_title(view_->layer, view_->end)) + " " + region.place;
    if (!proven) {
        region.sentence = fmt::format("{}, seen, not proven: {} ({}).", subject, testers, effect);
        return;
    }
    region.sentence = fmt::format("{}: {} ({}).", subject, effect, testers);
    if (region.interval)
        region.sentence += fmt::format(" The change is likely {}.", signed_range(*region.interval, times));
}

}  // namespace footfall::compare
