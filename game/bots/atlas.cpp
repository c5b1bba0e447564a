#include "game/bots/atlas.hpp"

#include <algorithm>

#include "game/bots/survey.hpp"

namespace footfall::bots {
namespace {

constexpr float spot_spacing_m = 2;

std::optional<Place> ground_near(const Atlas& atlas, const sim::Arena& arena, const sim::Bounds& bounds,
                                 float reach_m) {
    const sim::Tuning::Body& body = arena.tuning.body;
    for (const Ground& ground : atlas.grounds) {
        const vec3 up = ground.stance().up;
        const vec3 half = (bounds.max - bounds.min) / 2.0F;
        const vec3 base = bounds.centre() - up * glm::dot(glm::abs(up), half);
        // On the floor, and then within a jump of it.
        for (const float below_m : {0.0F, body.height_m}) {
            const float across_m = glm::length(sim::across(half, up)) + body.radius_m + reach_m;
            if (const auto place = ground.nearest(base - up * below_m, across_m, 1.1F)) return place;
        }
    }
    return {};
}

/// One on each side that has ground with a clear shot, as it isn't yet known which side can be reached.
std::vector<std::optional<Place>> places_to_shoot_from(const Atlas& atlas, const sim::Arena& arena,
                                                       const sim::Bounds& target) {
    const sim::Collision solids(arena.blockout);
    const vec3 half = (target.max - target.min) / 2.0F;
    std::vector<std::optional<Place>> places;
    for (const vec3 side : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0)}) {
        const vec3 off = target.centre() + side * (half + 3.0F);
        const auto place =
            atlas.grounds.front().nearest(off - vec3(0, 0, solids.ray(off, {0, 0, -1}, 20).distance_m), 1.5F, 1);
        if (!place || atlas.areas[place->area].gate) continue;
        const vec3 eye = place->point + vec3(0, 0, arena.tuning.body.height_m - arena.tuning.body.eye_below_top_m);
        const vec3 line = sim::unit(target.centre() - eye);
        const vec3 hit = eye + line * solids.ray(eye, line, glm::distance(eye, target.centre())).distance_m;
        if (target.grown(vec3(0.1F)).touches({hit, hit})) places.push_back(place);
    }
    return places;
}

void list_landmarks(Atlas& atlas, const sim::Arena& arena) {
    for (const sim::Volume& volume : arena.layout.volumes) {
        Landmark landmark{.bounds = volume.bounds, .volume = &volume};
        if (std::holds_alternative<sim::effect::Checkpoint>(volume.effect)) {
            landmark.kind = Landmark::Kind::checkpoint;
        } else if (std::holds_alternative<sim::effect::Goal>(volume.effect)) {
            landmark.kind = Landmark::Kind::goal;
        } else if (!std::holds_alternative<sim::effect::Pickup>(volume.effect)) {
            continue;
        }
        landmark.place = ground_near(atlas, arena, volume.bounds, 0);
        atlas.landmarks.push_back(landmark);
    }
    for (std::size_t gate = 0; gate < atlas.gates.size(); ++gate) {
        for (const Gate::Switch& source : atlas.gates[gate].switches) {
            Landmark landmark{
                .kind = Landmark::Kind::gate_switch, .bounds = source.bounds, .gate = gate, .shot = source.shot};
            for (const auto& place : source.shot ? places_to_shoot_from(atlas, arena, source.bounds)
                                                 : std::vector{ground_near(atlas, arena, source.bounds, 0.5F)}) {
                landmark.place = place;
                atlas.landmarks.push_back(landmark);
            }
        }
    }
}

/// A lattice over each area, and the middle of any that it misses.
void add_spots(Atlas& atlas, AreaId id) {
    const Area& area = atlas.areas[id];
    const Ground& ground = atlas.ground_of(id);
    sim::Bounds box{area.centre, area.centre};
    for (const Area::Edge& edge : area.edges) box = box.joined({edge.from, edge.from});
    const glm::bvec3 along_up = glm::greaterThan(glm::abs(ground.stance().up), vec3(0.7F));
    const glm::ivec3 first = glm::mix(glm::ceil(box.min / spot_spacing_m), vec3(0), along_up);
    const glm::ivec3 last = glm::mix(glm::floor(box.max / spot_spacing_m), vec3(0), along_up);
    const std::size_t before = atlas.spots.size();
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int z = first.z; z <= last.z; ++z) {
                const vec3 to_point = glm::mix(vec3(x, y, z) * spot_spacing_m - area.centre, vec3(0), along_up);
                const Place place = ground.walk({id, area.centre}, to_point);
                const vec3 short_by = sim::across(area.centre + to_point - place.point, ground.stance().up);
                if (place.area == id && glm::length(short_by) < 0.01F) atlas.spots.push_back(place);
            }
        }
    }
    if (atlas.spots.size() == before) atlas.spots.push_back(ground.walk({id, area.centre}, {}));
}

}  // namespace

Atlas::Atlas(const sim::Arena& arena) : gates(gates_of(arena)) {
    for (const Stance& stance : stances_of(arena)) grounds.emplace_back(arena, stance, gates, grounds.size(), areas);
    list_landmarks(*this, arena);
    survey(*this, arena);
    for (AreaId id = 0; id < areas.size(); ++id) {
        if (areas[id].reachable && !areas[id].dead_end) add_spots(*this, id);
    }
    std::ranges::stable_sort(spots, {}, [](const Place& spot) { return spot.point.x; });
}

std::optional<Place> Atlas::locate(const sim::Runner& runner, const sim::Collision& collision, float reach_m) const {
    const sim::Body& body = runner.body;
    for (const Ground& ground : grounds) {
        if (glm::dot(ground.stance().up, body.up) < 0.99F) continue;
        const float drop_m =
            body.ground ? 0 : collision.ray(body.centre(), -body.up, 30).distance_m - body.height_m / 2;
        if (const auto place = ground.nearest(body.feet - body.up * drop_m, std::min(reach_m, 0.6F), 0.7F))
            return place;
        return ground.nearest(body.feet, reach_m, reach_m);
    }
    return {};
}

}  // namespace footfall::bots
