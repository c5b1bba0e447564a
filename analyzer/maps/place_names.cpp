#include "analyzer/maps/place_names.hpp"

#include <fmt/core.h>

#include "analyzer/study/rules.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

/// Of the level's longer side. A marker further off than this says nothing of a place.
constexpr double near_share = 0.25;
constexpr double least_near_m = 8;

std::string zone_at(std::span<const Plan* const> plans, const Canvas& canvas, const Spot& spot, const Range& heights) {
    std::pair<double, std::string> best(study::endless, "");
    for (const Plan* plan : plans) {
        for (const session::Zone& zone : plan->level->zones) {
            const study::Box box = study::box_of(zone, canvas.frame);
            const Rect area = canvas.flatten(box);
            if (area.contains(spot) && box.max.height > heights.min && box.min.height < heights.max)
                best = std::min(best, {area.width() * area.depth(), zone.name});
        }
    }
    return best.second;
}

std::string name_of(const session::Marker& marker) {
    if (marker.kind == session::marker::arrival) return "a teleporter's exit";
    if (marker.name.empty()) return "the " + marker.kind;
    if (marker.kind == session::marker::item) return "the " + item_name(marker.name);
    return marker.kind == session::marker::checkpoint ? fmt::format("the {} checkpoint", marker.name) : marker.name;
}

std::string marker_near(std::span<const Plan* const> plans, const Canvas& canvas, const Spot& spot,
                        const Range& heights, std::string_view itself) {
    const Rect area = canvas.flatten(plans.front()->bounds);
    std::pair<double, std::string> best(std::max(area.longer_side() * near_share, least_near_m), "");
    for (const Plan* plan : plans) {
        for (const session::Marker& marker : plan->level->markers) {
            if (!itself.empty() && (marker.kind == itself || marker.name == itself)) continue;
            const Spot place = to_ground(canvas.frame, marker.place);
            const Spot flat = canvas.flatten(place);
            // Another floor is further off than it looks.
            const double above_m = 3 * (place.height - std::clamp(place.height, heights.min, heights.max));
            const double away_m = std::hypot(flat.x - spot.x, flat.y - spot.y, above_m);
            if (away_m < best.first) best = {away_m, name_of(marker)};
        }
    }
    return best.second;
}

}  // namespace

PlaceName name_place(std::span<const Plan* const> plans, const Canvas& canvas, const Spot& spot, const Range& heights,
                     int floor, std::string_view itself) {
    if (const std::string zone = zone_at(plans, canvas, spot, heights); !zone.empty()) return {zone, "at " + zone};
    const std::string on_floor = floor > 0 ? fmt::format(" on floor {}", floor) : "";
    if (const std::string marker = marker_near(plans, canvas, spot, heights, itself); !marker.empty())
        return {{}, "near " + marker + on_floor};
    const auto along = [&](std::size_t axis, double metres) {
        return fmt::format("{} {:.0f}", canvas.axis_name(canvas.axes()[axis]),
                           std::round(to_game_units(canvas.frame, metres)) + 0.0);
    };
    return {{}, fmt::format("around {}, {}{}", along(0, spot.x), along(1, spot.y), on_floor)};
}

PlaceName name_place(const Plan& plan, const Spot& spot, std::string_view itself) {
    constexpr double body_height_m = 1.5;
    return name_place(std::array{&plan}, {plan.frame}, spot, {spot.height, spot.height + body_height_m},
                      plan.floors() > 1 ? plan.floor_of(spot) : 0, itself);
}

std::string item_name(std::string classname) {
    const std::size_t dash = classname.find('_');
    const std::string family = classname.substr(0, dash);
    if (dash != std::string::npos && (family == "weapon" || family == "item" || family == "ammo"))
        classname = classname.substr(dash + 1) + (family == "ammo" ? " ammo" : "");
    std::ranges::replace(classname, '_', ' ');
    return classname;
}

}  // namespace footfall::maps
