// What the level does to the players of a match.
#include <algorithm>

#include "game/sim/match.hpp"

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

constexpr float teleport_exit_speed_m_s = 300 / map_units_per_metre;

/// Out of the level on a side that gravity won't bring it back from.
bool has_fallen(const Body& body, vec3 gravity, const Bounds& level) {
    const vec3 outside = body.feet - glm::clamp(body.feet, level.min, level.max);
    return glm::dot(outside, gravity) > 0 || glm::length(outside) > 100;
}

}  // namespace

void Match::touch_level(Seat seat) {
    Player& player = players_[seat];
    const Body& body = player.runner.body;
    if (has_fallen(body, world_->gravity_at(body.centre()), arena_->layout.alive_within))
        return hurt(seat, all_health, "fall");
    soak(seat);
    if (player.in_play()) world_->press_platforms(body, seat, events_);

    const Bounds bounds = body.bounds();
    std::vector<EntityId> touching;
    for (const Volume& volume : arena_->layout.volumes) {
        if (!player.in_play()) return;
        if (!volume.touches(bounds) || !world_->active(volume) || std::ranges::count(touching, volume.entity) > 0)
            continue;
        touching.push_back(volume.entity);
        if (!touch(seat, volume, std::ranges::count(player.touching, volume.entity) == 0)) break;
    }
    player.touching = std::move(touching);
}

void Match::soak(Seat seat) {
    Player& player = players_[seat];
    const Tuning::Water& water = arena_->tuning.water;
    const auto [depth, liquid, in_flood] = world_->immersion(player.runner);
    // The flood drowns a swimmer too, even one who keeps leaping from it, or one could simply ride it to the top.
    const bool bobbing = !player.runner.body.ground && player.submerged_s > 0 && world_->flood_m() &&
                         player.runner.body.feet.z < world_->flood_m().value_or(0) + 2;
    player.submerged_s = depth == Depth::head || in_flood || bobbing ? player.submerged_s + step_s : 0;
    const float damage_per_s =
        liquid.damage_per_s + (player.submerged_s > water.breath_s ? water.drowning_damage_per_s : 0);
    if (damage_per_s > 0) hurt(seat, damage_per_s * step_s, bobbing && depth == Depth::dry ? "flood" : liquid.name);
}

bool Match::touch(Seat seat, const Volume& volume, bool entering) {
    Player& player = players_[seat];

    if (const auto* harm = std::get_if<effect::Hurt>(&volume.effect)) {
        hurt(seat, harm->damage_per_s * step_s, "hazard");
    } else if (const auto* push = std::get_if<effect::Push>(&volume.effect)) {
        end_flight(seat, "pad");
        if (entering) report(Kind::pad, seat);
        launch(player.runner, push->velocity);
    } else if (const auto* teleport = std::get_if<effect::Teleport>(&volume.effect)) {
        end_flight(seat, "teleport");
        report(Kind::teleport, seat).other_place = teleport->to.feet;
        place(seat, teleport->to);
        player.runner.body.velocity = player.runner.ahead() * teleport_exit_speed_m_s;
        return false;
    } else if (!player.breed) {
        touch_as_player(seat, volume, entering);
    }
    return true;
}

/// Enemies take nothing and set nothing off.
void Match::touch_as_player(Seat seat, const Volume& volume, bool entering) {
    const Link& link = arena_->layout.links[volume.entity];
    if (const auto* pickup = std::get_if<effect::Pickup>(&volume.effect)) {
        if (!wants(players_[seat], pickup->item, arena_->armoury, arena_->tuning.health.full)) return;
        const float untaken_s = world_->take_pickup(volume.entity, seat, pickup->item.return_s);
        Event& event = report(Kind::pickup, seat);
        event.name = arena_->blockout.map.entities[volume.entity].classname();
        event.value = untaken_s;
        give(seat, pickup->item);
    } else if (const auto* checkpoint = std::get_if<effect::Checkpoint>(&volume.effect)) {
        reach_checkpoint(seat, volume.entity, *checkpoint);
    } else if (std::holds_alternative<effect::Goal>(volume.effect)) {
        if (rules_.mode == Mode::run) reach_goal(seat, volume.entity);
    } else if (std::holds_alternative<effect::Tripwire>(volume.effect) && world_->touch(volume.entity, seat) &&
               entering) {
        Event& event = report(Kind::trigger, seat);
        event.name = link.name;
        event.message = link.message;
    }
}

/// Each checkpoint counts once a run, so going back through one loses nothing.
void Match::reach_checkpoint(Seat seat, EntityId entity, const effect::Checkpoint& checkpoint) {
    Player& player = players_[seat];
    if (std::ranges::count(player.checkpoints_passed, entity) > 0) return;
    player.checkpoints_passed.push_back(entity);
    player.saved = {checkpoint.spot, checkpoint.spot.feet.z - checkpoint.flood_below_m, world_->gravity()};
    world_->touch(entity, seat);
    Event& event = report(Kind::checkpoint, seat);
    event.name = arena_->layout.links[entity].name;
    event.message = arena_->layout.links[entity].message;
}

void Match::reach_goal(Seat seat, EntityId entity) {
    Player& player = players_[seat];
    end_flight(seat, "landed");
    player.goal_s = static_cast<float>(time_s());
    world_->touch(entity, seat);
    Event& event = report(Kind::goal, seat);
    event.name = arena_->layout.links[entity].name;
    event.value = player.goal_s;
}

}  // namespace footfall::sim
