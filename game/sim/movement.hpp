#pragma once

#include "game/sim/command.hpp"
#include "game/sim/mover.hpp"

namespace footfall::sim {

/// Runs, jumps and falls for one step. Returns whether the body took off.
bool step_movement(Body& body, const Command& command, Aim aim, const Collision& collision, const Tuning& tuning);

}  // namespace footfall::sim
