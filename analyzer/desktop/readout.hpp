#pragma once

#include <string>

#include "analyzer/maps/scene.hpp"

namespace footfall::desktop {

/// What is at a place on a panel's canvas: the game's own coordinates, the ground there, and the layer's value.
std::string readout(const maps::Scene& scene, const maps::Panel& panel, const maps::Spot& spot);

}  // namespace footfall::desktop
