#pragma once

#include "game/bots/atlas.hpp"

namespace footfall::bots {

/// Works outwards from the spawns, adding the links that trials prove, and marks which areas are reachable and which
/// are dead ends. The atlas must have its ground and its landmarks.
void survey(Atlas& atlas, const sim::Arena& arena);

}  // namespace footfall::bots
