#include "game/bots/leaps.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

using sim::across;
using sim::unit;

constexpr float deepest_m = 8;
constexpr float furthest_m = 30;
constexpr float highest_chimney_m = 12;
constexpr float widest_chimney_m = 4;

}  // namespace

bool LeapPlanner::allowed(Move move) const {
    const sim::Tuning& tuning = arena_.tuning;
    switch (move) {
        case Move::dash_jump: return tuning.dash.on;
        case Move::wall_run: return tuning.wall_run.on;
        case Move::chimney: return tuning.wall_jump.on;
        case Move::rocket_jump: return jump_weapon(arena_.armoury).has_value();
        default: return true;
    }
}

float LeapPlanner::gravity_at(const Rim& rim) const {
    for (const sim::Volume& volume : arena_.layout.volumes) {
        const auto* zone = std::get_if<sim::effect::Gravity>(&volume.effect);
        if (zone != nullptr && volume.contains(rim.place.point + rim.up))
            return std::max(glm::length(zone->pull), 1.0F);
    }
    return std::max(glm::length(atlas_.ground_of(rim.place.area).stance().gravity), 1.0F);
}

/// Until the body falls past that height. Zero if it never gets so high.
float LeapPlanner::air_s(Move move, float rise_m, float gravity_m_s2) const {
    float speed_m_s = arena_.tuning.jump.speed_m_s;
    if (const auto weapon = move == Move::rocket_jump ? jump_weapon(arena_.armoury) : std::nullopt)
        speed_m_s += arena_.armoury.weapons[*weapon].splash.knockback_m_s * 0.75F;
    const float squared = speed_m_s * speed_m_s - 2 * gravity_m_s2 * rise_m;
    return squared < 0 ? 0 : (speed_m_s + std::sqrt(squared)) / gravity_m_s2;
}

float LeapPlanner::reach_m(Move move, float rise_m, float gravity_m_s2) const {
    const sim::Tuning& tuning = arena_.tuning;
    if (move == Move::chimney) return rise_m > 2 && rise_m < highest_chimney_m ? 1.5F : 0;
    const float grasp_m = tuning.vault.on ? tuning.vault.highest_ledge_m : tuning.body.radius_m / 2;
    const float climb_m = move == Move::wall_run ? tuning.wall_run.climb_speed_m_s * tuning.wall_run.duration_s / 2 : 0;
    const float seconds = air_s(move, rise_m - grasp_m - climb_m, gravity_m_s2);
    if (seconds == 0) return 0;
    float reach_m = tuning.ground.sprint_speed_m_s * (seconds + tuning.jump.coyote_s) + 2 * tuning.body.radius_m;
    if (move == Move::dash_jump) reach_m += tuning.dash.speed_m_s * tuning.dash.duration_s;
    if (move == Move::wall_run) reach_m += tuning.wall_run.speed_m_s * tuning.wall_run.duration_s;
    return std::min(reach_m, furthest_m);
}

std::vector<const Rim*> LeapPlanner::in_reach(const Rim& from, const Leap& leap, std::span<const Rim> rims) const {
    if (leap.move == Move::wall_run && !wall_ahead(from)) return {};
    const float gravity = gravity_at(from);
    const bool wet = atlas_.areas[from.place.area].water;
    const float limit_m = std::max(reach_m(leap.move, -deepest_m, gravity) * leap.most_share, 1.5F) +
                          highest_chimney_m * std::abs(from.up.x);
    std::vector<std::pair<float, const Rim*>> found;
    for (const Rim& to : rims_near(rims, from.place.point, limit_m)) {
        const vec3 offset = to.place.point - from.place.point;
        const float rise_m = glm::dot(offset, from.up);
        const vec3 level = offset - from.up * rise_m;
        const float squared = glm::dot(level, level);
        if (!to.open || squared > limit_m * limit_m || rise_m < -deepest_m || (!from.open && rise_m < 0.3F) ||
            to.up != from.up)
            continue;
        const float distance_m = std::sqrt(squared);
        if (glm::dot(level, from.outwards) < 0.45F * distance_m || glm::dot(level, to.outwards) > -0.3F * distance_m)
            continue;
        // A swimmer starts from the surface, however far down the ground is.
        const float share =
            distance_m / std::max(reach_m(leap.move, wet ? std::min(rise_m, 1.0F) : rise_m, gravity), 1e-3F);
        if (share > leap.least_share && share <= leap.most_share) found.emplace_back(glm::length(offset), &to);
    }
    std::ranges::sort(found);
    std::vector<const Rim*> nearest_first(found.size());
    std::ranges::transform(found, nearest_first.begin(), &std::pair<float, const Rim*>::second);
    return nearest_first;
}

/// To one side or the other, for a few strides out over the drop.
bool LeapPlanner::wall_ahead(const Rim& rim) const {
    const vec3 left = glm::cross(rim.up, rim.outwards);
    return rim.open && std::ranges::any_of(std::array{left, -left}, [&](vec3 side) {
               return std::ranges::all_of(std::array{2.0F, 4.0F}, [&](float out_m) {
                   const vec3 point = rim.place.point + rim.outwards * out_m + rim.up * 1.5F;
                   return !clear(point - side * out_m * 0.5F, point + side * (1.2F + out_m * 0.5F));
               });
           });
}

bool LeapPlanner::clear(vec3 from, vec3 to) const {
    return glm::distance(from, to) < 1e-3F ||
           !world_.collision().ray(from, unit(to - from), glm::distance(from, to)).entity;
}

std::optional<Link> LeapPlanner::plan(const Rim& from, const Rim& to, Move move) const {
    const vec3 up = from.up;
    const float rise_m = glm::dot(to.place.point - from.place.point, up);
    const vec3 top = from.place.point + up * (std::max(rise_m, 0.0F) + 1.3F);
    const vec3 above = to.place.point + up * (1 + std::max(-rise_m, 0.0F) / 2);
    if (!clear(top, above) || !clear(from.place.point + up, top) || !clear(above, to.place.point + up * 0.5F))
        return {};

    const vec3 target = landing_on(atlas_, to, from.place.point);
    const float sprint_m_s = arena_.tuning.ground.sprint_speed_m_s;
    const float seconds = std::max(air_s(move, rise_m, gravity_at(from)), 0.3F);
    const float needed_m_s = 1.2F * glm::length(across(target - from.place.point, up)) / seconds;
    Link link = link_from(atlas_, from, target, move, glm::clamp(needed_m_s, sprint_m_s * 0.4F, sprint_m_s));
    const vec3 along = unit(across(target - from.place.point, up));
    if (move == Move::wall_run) {
        const auto side = wall_along(link, up);
        if (!side) return {};
        link.wall_side = *side;
    } else if (move == Move::chimney && clear(glm::mix(from.place.point, top, 0.5F),
                                              glm::mix(from.place.point, top, 0.5F) - along * widest_chimney_m)) {
        return {};
    }
    // Into a ledge, a body leaves the ground early enough to be rising past it.
    if (!from.open) link.take_off = glm::mix(link.take_off, link.start.point, 0.5F);
    return link;
}

std::optional<vec3> LeapPlanner::wall_along(const Link& link, vec3 up) const {
    const vec3 left = unit(glm::cross(up, link.target - link.take_off));
    const float reach_m = arena_.tuning.body.radius_m + 0.6F;
    for (const vec3 side : {left, -left}) {
        const auto at = [&](float share) {
            return world_.collision().ray(glm::mix(link.take_off, link.target, share) + up * 1.5F, side, reach_m);
        };
        if (const sim::RayHit near = at(0.2F); near.entity && at(0.45F).entity && at(0.7F).entity)
            return -unit(across(near.normal, up));
    }
    return {};
}

}  // namespace footfall::bots
