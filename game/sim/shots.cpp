// Where the shots of a match go: traces, projectiles and splash.
#include "game/sim/match.hpp"

namespace footfall::sim {
namespace {

using Kind = Event::Kind;

/// A blast or a bounce starts this far off the surface that it hit, so that the surface doesn't shield everything.
constexpr float standoff_m = 0.1F;
/// Bullet misses a ray that starts on a surface, so no stride may end on one.
constexpr float look_ahead_m = 0.03F;
constexpr int most_bounces_a_step = 3;

/// Evenly within a cone.
vec3 scattered(Aim aim, float spread_deg, std::mt19937_64& random) {
    std::uniform_real_distribution<float> share;
    const float off = std::tan(glm::radians(spread_deg)) * std::sqrt(share(random));
    const float around = glm::two_pi<float>() * share(random);
    const vec3 left = Aim{aim.yaw_deg + 90, 0}.direction();
    return unit(aim.direction() +
                (left * std::cos(around) + glm::cross(aim.direction(), left) * std::sin(around)) * off);
}

}  // namespace

void Match::fire(Seat seat) {
    const Player& shooter = players_[seat];
    const Weapon& weapon = weapon_of(seat);
    const vec3 eye = shooter.runner.eye();
    const float spread_deg = glm::mix(weapon.hip_spread_deg, weapon.aimed_spread_deg, shooter.gun.aimed);
    const std::size_t shot = events_.size();
    report(Kind::shot, seat).weapon = &weapon;
    Harms harms;
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const vec3 direction = shooter.runner.frame * scattered(shooter.gun_aim(), spread_deg, random_);
        if (weapon.projectile.on) {
            projectiles_.push_back({{eye, direction * weapon.projectile.speed_m_s}, seat, &weapon});
            continue;
        }
        const Trace path = trace(eye, direction, weapon.range_m, seat);
        if (pellet == 0 || path.victim) {
            events_[shot].other_place = path.end;
            events_[shot].other = path.victim;
        }
        if (path.victim || path.entity) strike(path, direction, weapon, seat, harms);
    }
    if (weapon.projectile.on) return;
    const float damage = deal(harms, weapon, seat);
    events_[shot].value = damage;
}

/// Each step's piece of the arc is swept from end to end, so no speed takes a projectile through anything.
bool Match::fly(Projectile& projectile) {
    const Weapon& weapon = *projectile.weapon;
    const Weapon::Projectile& flight = weapon.projectile;
    const vec3 gravity = world_->gravity_at(projectile.place) * flight.gravity_share;
    Harms harms;
    float left_s = step_s;
    for (int bounce = 0; bounce < most_bounces_a_step; ++bounce) {
        const Flying next = flown(projectile, gravity, flight.drag_per_s, left_s);
        const vec3 direction = unit(next.place - projectile.place);
        const float stride_m = glm::distance(next.place, projectile.place);
        const Trace path =
            stride_m < 1e-5F ? Trace() : trace(projectile.place, direction, stride_m + look_ahead_m, projectile.owner);
        if (!path.entity && !path.victim) {
            static_cast<Flying&>(projectile) = next;
            break;
        }
        if (path.victim || flight.bounce_share == 0) {
            const std::size_t impact = events_.size();
            report(Kind::impact, projectile.owner).weapon = &weapon;
            strike(path, direction, weapon, projectile.owner, harms);
            const float damage = deal(harms, weapon, projectile.owner);
            events_[impact].other = path.victim;
            events_[impact].other_place = path.end;
            events_[impact].value = damage;
            return false;
        }
        left_s *= std::max(1 - glm::distance(path.end, projectile.place) / stride_m, 0.0F);
        // Back the way that it came, which is clear, and then off the surface as far as a corner allows.
        projectile.place = path.end - direction * std::min(standoff_m / 2, glm::distance(path.end, projectile.place));
        projectile.place +=
            path.normal * (world_->collision().ray(projectile.place, path.normal, standoff_m).distance_m / 2);
        projectile.velocity = glm::reflect(next.velocity, path.normal) * flight.bounce_share;
    }
    if (flight.bounce_share > 0) {
        // One that rolls along a wall would creep into it unseen. Anything deeper is a clip brush, which lets shots by.
        const auto out = world_->collision().way_out(Capsule::ball(projectile.place, look_ahead_m));
        if (out && glm::length(*out) < look_ahead_m) projectile.place += *out;
    }
    if (++projectile.steps_flown < steps_in(flight.lifetime_s)) return true;
    if (weapon.splash.on) explode(projectile.place, weapon, projectile.owner);
    return false;
}

Match::Trace Match::trace(vec3 from, vec3 direction, float range_m, Seat shooter) const {
    auto [distance_m, entity, normal] = world_->collision().ray(from, direction, range_m);
    std::optional<Seat> victim;
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        if (seat == shooter || !players_[seat].in_play() || !can_hurt(shooter, seat)) continue;
        if (const auto to_body_m = distance_to(players_[seat].runner.body, from, direction);
            to_body_m && *to_body_m < distance_m) {
            distance_m = *to_body_m;
            victim = seat;
            entity.reset();
        }
    }
    return {from + direction * distance_m, normal, victim, entity};
}

void Match::strike(const Trace& path, vec3 direction, const Weapon& weapon, Seat shooter, Harms& harms) {
    if (path.entity && world_->strike(*path.entity, path.end, direction * weapon.knockback_m_s, shooter)) {
        Event& event = report(Kind::trigger, shooter);
        event.name = arena_->layout.links[*path.entity].name;
        event.message = arena_->layout.links[*path.entity].message;
    }
    if (path.victim) {
        harms[*path.victim].damage += weapon.damage;
        harms[*path.victim].knockback += direction * weapon.knockback_m_s;
    }
    if (weapon.splash.on) splash(path.end - direction * standoff_m, weapon, shooter, harms);
}

void Match::explode(vec3 centre, const Weapon& weapon, Seat owner) {
    Harms harms;
    splash(centre, weapon, owner, harms);
    deal(harms, weapon, owner);
}

void Match::splash(vec3 centre, const Weapon& weapon, Seat owner, Harms& harms) {
    const Weapon::Splash& blast = weapon.splash;
    const auto strength_at = [&](vec3 place, std::optional<EntityId> own) {
        const float distance_m = glm::distance(place, centre);
        if (distance_m >= blast.radius_m) return 0.0F;
        const auto cover = distance_m < 1e-3F
                               ? std::nullopt
                               : world_->collision().ray(centre, unit(place - centre), distance_m).entity;
        return cover && cover != own ? 0 : 1 - distance_m / blast.radius_m;
    };
    Event& event = report(Kind::blast, owner);
    event.weapon = &weapon;
    event.other_place = centre;
    for (Seat seat = 0; seat < players_.size(); ++seat) {
        const vec3 middle = players_[seat].runner.body.centre();
        const float strength = players_[seat].in_play() && can_hurt(owner, seat) ? strength_at(middle, {}) : 0;
        if (strength == 0) continue;
        harms[seat].damage += blast.damage * strength * (seat == owner ? blast.own_share : 1);
        harms[seat].knockback += unit(middle - centre) * (blast.knockback_m_s * strength);
    }
    for (const auto& [prop, place] : world_->props().places()) {
        if (const float strength = strength_at(place, prop); strength > 0)
            world_->strike(prop, place, unit(place - centre) * (blast.knockback_m_s * strength), owner);
    }
}

}  // namespace footfall::sim
