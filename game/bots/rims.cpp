#include "game/bots/rims.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

constexpr float spacing_m = 1.2F;
constexpr float end_inset_m = 0.25F;
constexpr float run_up_m = 3.5F;

float x_of(const Rim& rim) { return rim.place.point.x; }

/// The floor under a balcony has no border of its own to jump from.
std::optional<Rim> take_off_under(const Atlas& atlas, const sim::World& world, const Rim& ledge) {
    if (!ledge.open) return {};
    const auto fall_m = [&](float out_m) {
        return world.collision().ray(ledge.place.point + ledge.outwards * out_m + ledge.up, -ledge.up, 10).distance_m -
               1;
    };
    const float out_m = fall_m(1) < 3.2F ? 1 : 2.5F;
    const float height_m = fall_m(out_m);
    if (height_m < 1.5F || height_m > 8) return {};
    const auto floor = atlas.ground_of(ledge.place.area)
                           .nearest(ledge.place.point + ledge.outwards * out_m - ledge.up * height_m, 0.3F, 0.5F);
    return floor ? std::optional(Rim{*floor, ledge.up, -ledge.outwards}) : std::nullopt;
}

}  // namespace

std::vector<Rim> rims_of(const Atlas& atlas, const sim::Arena& arena, const sim::World& world) {
    const sim::Tuning::Body& body = arena.tuning.body;
    std::vector<Rim> rims;
    for (AreaId id = 0; id < atlas.areas.size(); ++id) {
        const Area& area = atlas.areas[id];
        const Ground& ground = atlas.ground_of(id);
        const vec3 up = ground.stance().up;
        const vec3 waist = up * (body.step_height_m + 0.25F);
        if (!world.mover().fits(sim::Capsule::ball(ground.walk({id, area.centre}, {}).point + waist, 0.1F))) continue;
        for (const Area::Edge& edge : area.edges) {
            if (edge.beyond) continue;
            const vec3 along = sim::unit(edge.to - edge.from);
            vec3 outwards = sim::unit(glm::cross(along, up));
            if (glm::dot(outwards, edge.from - area.centre) < 0) outwards = -outwards;
            const float span_m = std::max(glm::distance(edge.from, edge.to) - 2 * end_inset_m, 0.0F);
            const int gaps = static_cast<int>(span_m / spacing_m + 0.4F);
            for (int i = 0; i <= gaps; ++i) {
                const float share = gaps == 0 ? 0.5F : static_cast<float>(i) / static_cast<float>(gaps);
                const vec3 point = (edge.from + edge.to) / 2.0F + along * ((share - 0.5F) * span_m) - outwards * 0.04F;
                const Place place = ground.walk({id, area.centre}, point - area.centre);
                const bool wall =
                    world.collision().ray(place.point + waist, outwards, body.radius_m + 0.45F).entity.has_value();
                rims.push_back({place, up, outwards, !wall});
            }
        }
    }
    for (std::size_t index = rims.size(); index-- > 0;) {
        if (const auto below = take_off_under(atlas, world, rims[index])) rims.push_back(*below);
    }
    std::ranges::stable_sort(rims, {}, x_of);
    return rims;
}

std::span<const Rim> rims_near(std::span<const Rim> rims, vec3 point, float reach_m) {
    return {std::ranges::lower_bound(rims, point.x - reach_m, {}, x_of),
            std::ranges::upper_bound(rims, point.x + reach_m, {}, x_of)};
}

Link link_from(const Atlas& atlas, const Rim& from, vec3 target, Move move, float speed_m_s) {
    const vec3 back = sim::unit(sim::across(from.place.point - target, from.up));
    const float run_m = move == Move::run || move == Move::ride ? 0.6F : std::max(run_up_m * speed_m_s / 10, 1.0F);
    return {.move = move,
            .start = atlas.ground_of(from.place.area).walk(from.place, back * run_m),
            .take_off = from.place.point,
            .target = target,
            .speed_m_s = speed_m_s};
}

vec3 landing_on(const Atlas& atlas, const Rim& rim, vec3 from) {
    const vec3 onward = sim::unit(sim::unit(sim::across(rim.place.point - from, rim.up)) - rim.outwards * 0.5F);
    return (rim.place.point + atlas.ground_of(rim.place.area).walk(rim.place, onward * 1.8F).point) / 2.0F;
}

}  // namespace footfall::bots
