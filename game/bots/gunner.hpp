#pragma once

#include "game/bots/intent.hpp"
#include "game/bots/senses.hpp"
#include "game/bots/traits.hpp"

namespace footfall::bots {

/// The damage a second that a weapon can be expected to do at a distance.
float worth_at(const sim::Weapon& weapon, float distance_m);

/// The distance at which its holder likes to fight.
float favoured_range_m(const sim::Weapon& weapon);

/// A bot's hands: they pick a weapon, aim it and fire.
class Gunner {
public:
    Gunner(sim::Seat seat, Skill skill, std::uint64_t seed) : seat_(seat), skill_(std::move(skill)), random_(seed) {}

    /// Takes over where the intent looks, if there is someone to fight or a sound to turn to.
    void step(const sim::Match& match, const Senses& senses, Intent& intent);

    /// Aims at a point, and fires when it is on it.
    void shoot_at(const sim::Match& match, vec3 point, Intent& intent) const;

private:
    void choose_weapon(const sim::Match& match, float distance_m, Intent& intent) const;
    [[nodiscard]] vec3 aim_point(const sim::Match& match, const sim::Body& foe) const;

    sim::Seat seat_;
    Skill skill_;
    std::mt19937_64 random_;
    vec3 wobble_{};  ///< The error in its aim, in radians.
};

}  // namespace footfall::bots
