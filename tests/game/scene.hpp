#pragma once

#include "game/sim/match.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {

/// A match on a wide floor at height 0, with whatever else a test adds. Seat 0 starts at the origin, facing +X.
struct Scene {
    explicit Scene(const std::string& brushes = "", const std::string& entities = "", std::size_t seats = 1)
        : arena(blockout_of(entity("worldspawn", box({-30, -30, -1}, {30, 30, 0}) + brushes) +
                            standing("info_player_start", {}) + entities)),
          match(arena, seats, 1) {
        play(0.2);
    }

    /// Gives one seat the same command for a while, and keeps the events.
    void play(double seconds, const sim::Command& command = {}, sim::Seat seat = 0) {
        std::vector<sim::Command> commands(match.players().size());
        commands[seat] = command;
        for (auto step = std::lround(seconds * sim::steps_per_second); step > 0; --step) {
            match.step(commands);
            events.insert(events.end(), match.events().begin(), match.events().end());
        }
    }

    void step(const sim::Command& command = {}, sim::Seat seat = 0) { play(sim::step_s, command, seat); }

    [[nodiscard]] const sim::Player& player(sim::Seat seat = 0) const { return match.players()[seat]; }
    [[nodiscard]] const sim::Body& body() const { return player().body; }

    [[nodiscard]] std::vector<sim::Event> all(sim::Event::Kind kind) const {
        std::vector<sim::Event> found;
        std::ranges::copy_if(events, std::back_inserter(found),
                             [&](const sim::Event& event) { return event.kind == kind; });
        return found;
    }

    sim::Arena arena;
    sim::Match match;
    std::vector<sim::Event> events;
};

}  // namespace footfall::test
