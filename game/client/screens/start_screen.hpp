#pragma once

#include "game/client/input/seats.hpp"
#include "game/sim/rules.hpp"

namespace footfall::client {

/// What a facilitator sets before a round.
struct Setup {
    std::string level;
    sim::Rules rules;
    std::size_t people = 1;
    std::array<std::string, most_people> testers;
    int bots = 0;
    std::string build;
    std::optional<double> seconds;
};

/// What the start screen is told.
struct StartFacts {
    std::vector<std::string> levels;
    std::string default_build;
    std::string destination;  ///< Where sessions are written.
    bool has_goal = false;
    std::string error;
};

enum class StartChoice : std::uint8_t { none, start, settings, quit };

/// Draws one frame of it. `roster` loses any name that is struck from it here.
StartChoice start_screen(Setup& setup, const StartFacts& facts, const Seats& seats, std::vector<std::string>& roster);

}  // namespace footfall::client
