#pragma once

#include "schema/map/blockout.hpp"
#include "schema/session/level.hpp"

namespace footfall::map {

/// The level as a session file keeps it: in map units, with its triangles grouped by surface.
session::Level stored_level(const Blockout& blockout);

}  // namespace footfall::map
