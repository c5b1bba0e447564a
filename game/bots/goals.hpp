#pragma once

#include "game/bots/navigator.hpp"
#include "game/bots/senses.hpp"

namespace footfall::bots {

struct Goal {
    enum class Kind : std::uint8_t { explore, landmark, hunt, duel };

    Kind kind = Kind::explore;
    Place place;
    std::size_t landmark = 0;
    float worth = 0;
    float appeal = 0;  ///< Its worth, for the time that it takes.

    [[nodiscard]] bool is_fight() const { return kind == Kind::hunt || kind == Kind::duel; }
};

/// All that a bot goes by in choosing where to go.
struct Outlook {
    const sim::Match& match;
    sim::Seat seat = 0;
    const Atlas& atlas;
    const Persona& persona;
    const Senses& senses;
    const Navigator& navigator;         ///< It has just looked for ways.
    const Search& from_start;           ///< In a run: how far on each place is.
    std::optional<std::size_t> errand;  ///< A spot that it means to see, whatever else it does on the way.
};

/// Of a pickup to this player as they are now. A weapon that they lack is about 1.
float worth_of(const sim::Item& item, const sim::Player& player, const sim::Arena& arena);

/// 1 for a spot off the beaten track that the bot has never been to.
float novelty_of(std::size_t spot, const Atlas& atlas, const Senses& senses, std::int64_t now);

/// The most appealing place that the bot knows a way to. It keeps to `before` unless another is clearly better.
std::optional<Goal> choose_goal(const Outlook& outlook, const std::optional<Goal>& before, std::mt19937_64& random);

}  // namespace footfall::bots
