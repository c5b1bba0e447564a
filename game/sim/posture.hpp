#pragma once

#include "game/sim/runner.hpp"

/// Which way up a body is, how tall it stands, and where its eye is.
namespace footfall::sim {

/// Turns the body about its middle to stand against `gravity`, curling up if it wouldn't fit. Without gravity it
/// stays as it is.
void turn_upright(Runner& runner, vec3 gravity, const Mover& mover, const Tuning& tuning);

/// Crouches, or stands as far as there is room.
void set_stance(Runner& runner, bool low, const Mover& mover, const Tuning& tuning);

/// Moves the eye one step towards where the stance, a lean, a wall run and gravity put it.
void follow_with_eye(Runner& runner, float lean, const Mover& mover, const Tuning& tuning);

}  // namespace footfall::sim
