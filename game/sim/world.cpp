#include "game/sim/world.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

namespace footfall::sim {
namespace {

using Starts = Route::Starts;

constexpr vec3 door_reach_m(1.9F, 1.9F, 0.25F);
constexpr float button_reach_m = 0.05F;
constexpr float teleporter_on_s = 0.2F;

bool sets_off(const Platform& platform, const Body& body) {
    const Route& route = platform.route();
    switch (route.starts) {
        case Starts::when_approached: return route.bounds.grown(door_reach_m).touches(body.bounds());
        case Starts::when_touched:
            return route.bounds.moved(platform.offset()).grown(vec3(button_reach_m)).touches(body.bounds());
        case Starts::when_stood_on: return body.ground && body.ground->entity == route.entity;
        default: return false;
    }
}

Event trigger_event(const Link& link, Seat seat, vec3 feet) {
    return {.kind = Event::Kind::trigger, .seat = seat, .feet = feet, .name = link.name, .message = link.message};
}

}  // namespace

World::World(const Arena& arena, std::size_t seats)
    : arena_(arena),
      collision_(arena.blockout),
      mover_(collision_, arena.tuning.body),
      props_(arena.blockout, collision_, seats),
      wiring_(arena.layout.links),
      timers_(arena.layout.links.size()),
      reached_(arena.layout.links.size()),
      gravity_(arena.layout.gravity) {
    place_platforms();
    for (const Volume& volume : arena.layout.volumes) {
        if (std::holds_alternative<effect::Liquid>(volume.effect)) liquids_.push_back(&volume);
        if (std::holds_alternative<effect::Gravity>(volume.effect)) gravity_zones_.push_back(&volume);
    }
    if (const auto& flood = arena.layout.flood) {
        flood_m_ = flood->start_m;
        flooding_ = !flood->waits_for_trigger;
    }
}

void World::place_platforms() {
    for (const Route& route : arena_.layout.routes) {
        const auto before = platforms_.find(route.entity);
        if (before == platforms_.end() || before->second.offset() != route.stops.front().offset)
            collision_.move(route.entity, route.stops.front().offset);
        platforms_.insert_or_assign(route.entity, Platform(route));
    }
}

void World::rehearse(vec3 gravity) {
    rehearsing_ = true;
    flood_m_.reset();
    gravity_ = gravity;
    wiring_ = Wiring(arena_.layout.links);
    place_platforms();
}

const Platform* World::platform(EntityId entity) const {
    const auto found = platforms_.find(entity);
    return found == platforms_.end() ? nullptr : &found->second;
}

std::vector<std::pair<Seat, float>> World::step(std::span<Player> players) {
    ++now_;
    wiring_.step();
    if (const auto& flood = arena_.layout.flood; flood && flooding_ && !rehearsing_)
        flood_m_ = approach(flood_m_.value_or(0), flood->top_m, flood->speed_m_s * step_s);
    std::vector<std::pair<Seat, float>> crushed;
    for (auto& [entity, platform] : platforms_) move_platform(platform, players, crushed);

    if (rehearsing_) return crushed;
    std::vector<std::optional<Capsule>> bodies(players.size());
    for (Seat seat = 0; seat < players.size(); ++seat) {
        if (players[seat].in_play()) bodies[seat] = players[seat].runner.body.capsule();
    }
    props_.step(bodies, [&](vec3 point) { return gravity_at(point); });
    return crushed;
}

void World::run_wiring(std::span<const Player> players, std::vector<Event>& events) {
    while (const auto signal = wiring_.take_due()) {
        const Link& link = arena_.layout.links[signal->from];
        for (const EntityId target : link.targets) {
            const Link& reached = arena_.layout.links[target];
            if (use(target, signal->seat) && !reached.message.empty())
                events.push_back(trigger_event(reached, signal->seat, players[signal->seat].runner.body.feet));
        }
        if (rehearsing_) continue;
        for (const EntityId victim : link.kills) {
            wiring_.remove(victim);
            if (platforms_.erase(victim) > 0) collision_.remove(victim);
        }
    }
}

void World::press_platforms(const Body& body, Seat seat, std::vector<Event>& events) {
    for (const auto& [entity, platform] : platforms_) {
        if (sets_off(platform, body) && use(entity, seat) && platform.route().starts == Starts::when_touched)
            events.push_back(trigger_event(arena_.layout.links[entity], seat, body.feet));
    }
}

bool World::strike(EntityId entity, vec3 point, vec3 knockback, Seat seat) {
    props_.strike(entity, point, knockback);
    const Platform* const struck = platform(entity);
    return struck != nullptr && struck->route().shootable && use(entity, seat);
}

float World::take_pickup(EntityId entity, Seat seat, float return_s) {
    const float untaken_s = static_cast<float>(now_ - timers_[entity]) * step_s;
    timers_[entity] = now_ + steps_in(return_s);
    wiring_.use(entity, seat);
    return untaken_s;
}

void World::restore(float flood_m, vec3 gravity) {
    if (const auto& flood = arena_.layout.flood) flood_m_ = std::max(flood_m, flood->start_m);
    gravity_ = gravity;
}

vec3 World::gravity_at(vec3 point) const {
    for (const Volume* zone : gravity_zones_) {
        if (zone->contains(point) && active(*zone)) return std::get<effect::Gravity>(zone->effect).pull;
    }
    return gravity_;
}

Immersion World::immersion(const Runner& runner) const {
    const Body& body = runner.body;
    const std::array marks{std::pair(body.feet + body.up * 0.05F, Depth::feet), std::pair(body.centre(), Depth::waist),
                           std::pair(runner.eye(), Depth::head)};
    Immersion immersion;
    const auto soak = [&](const effect::Liquid& liquid, const auto& covers) {
        for (const auto& [point, depth] : marks) {
            if (!covers(point)) continue;
            if (immersion.depth == Depth::dry || liquid.damage_per_s > immersion.liquid.damage_per_s)
                immersion.liquid = liquid;
            immersion.depth = std::max(immersion.depth, depth);
        }
    };
    if (flood_m_) soak({0, "flood"}, [height_m = *flood_m_](vec3 point) { return point.z < height_m; });
    immersion.in_flood = immersion.depth >= Depth::waist;
    for (const Volume* volume : liquids_)
        soak(std::get<effect::Liquid>(volume->effect), [&](vec3 point) { return volume->contains(point); });
    return immersion;
}

bool World::active(const Volume& volume) const {
    if (wiring_.removed(volume.entity)) return false;
    if (std::holds_alternative<effect::Pickup>(volume.effect)) return now_ >= timers_[volume.entity] && !rehearsing_;
    const auto* teleport = std::get_if<effect::Teleport>(&volume.effect);
    return teleport == nullptr || !teleport->waits_for_trigger || now_ < timers_[volume.entity];
}

vec3 World::velocity_of(EntityId entity) const {
    const Platform* const moving = platform(entity);
    return moving == nullptr ? vec3() : moving->velocity();
}

std::optional<glm::mat4> World::pose(EntityId entity) const {
    if (const auto prop = props_.pose(entity)) return prop;
    if (wiring_.removed(entity)) return {};
    const Platform* const moving = platform(entity);
    return glm::translate(glm::mat4(1), moving == nullptr ? vec3() : moving->offset());
}

bool World::use(EntityId entity, Seat seat) {
    reached_[entity] = true;
    // That wakes an enemy, which fires only as it dies.
    if (wiring_.removed(entity) || std::ranges::count(arena_.layout.posts, entity, &Post::entity) > 0) return false;
    if (const auto platform = platforms_.find(entity); platform != platforms_.end() && !platform->second.trigger())
        return false;
    if (!wiring_.use(entity, seat)) return false;
    if (const auto& flip = arena_.layout.links[entity].gravity_switch) gravity_ = flip->after(gravity_);
    if (arena_.layout.flood && arena_.layout.flood->entity == entity) flooding_ = true;
    if (arena_.blockout.map.entities[entity].classname() == "trigger_teleport")
        timers_[entity] = now_ + steps_in(teleporter_on_s);
    return true;
}

/// Either everyone in the way can be moved, and is, or the platform stays where it was.
void World::move_platform(Platform& platform, std::span<Player> players, std::vector<std::pair<Seat, float>>& crushed) {
    const Route& route = platform.route();
    const vec3 motion = platform.next_offset() - platform.offset();
    if (motion == vec3() && platform.velocity() == vec3()) return platform.step(false);
    collision_.move(route.entity, platform.next_offset());
    const Bounds reach = route.bounds.moved(platform.next_offset()).grown(glm::abs(motion) + 4 * skin_m);
    std::vector<std::pair<Seat, vec3>> moves;
    bool blocked = false;
    for (Seat seat = 0; seat < players.size(); ++seat) {
        const Body& body = players[seat].runner.body;
        if (!players[seat].in_play() || !reach.touches(body.bounds())) continue;
        if (const auto capsule = displaced(body, platform, motion)) {
            moves.emplace_back(seat, capsule->feet - body.feet);
        } else {
            blocked = true;
            crushed.emplace_back(seat, route.crush_damage);
        }
    }
    platform.step(blocked);
    if (blocked) return collision_.move(route.entity, platform.offset());
    for (const auto& [seat, shift] : moves) {
        Body& body = players[seat].runner.body;
        body.feet += shift;
        if (body.ground) body.ground->point += shift;
    }
}

/// Where a platform that has just moved leaves a body, or nothing if there is no room for it.
std::optional<Capsule> World::displaced(const Body& body, const Platform& platform, vec3 motion) const {
    const EntityId entity = platform.route().entity;
    Capsule capsule = body.capsule();
    if (body.ground && body.ground->entity == entity) mover_.advance(capsule, motion, entity);
    for (int pass = 0; pass < 3; ++pass) {
        const auto out = collision_.way_out(capsule, entity);
        if (!out) return capsule;
        mover_.advance(capsule, *out + unit(*out * 1e3F) * skin_m, entity);
    }
    return collision_.way_out(capsule, entity) ? std::nullopt : std::optional(capsule);
}

}  // namespace footfall::sim
