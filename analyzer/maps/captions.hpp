#pragma once

#include "analyzer/maps/scene.hpp"

/// The words on a picture.
namespace footfall::maps {

/// "Deaths on foundry"
std::string title_of(const std::string& layer, const std::string& level);

/// "seconds", "deaths", "activate_switch events"
std::string quantity_of(const std::string& layer, Unit unit);

/// Fills in a panel's heading, caption and cautions from its heat.
void caption_panel(Panel& panel, const study::Selection& selection, const study::Filter& filter,
                   const std::string& layer, Unit unit);

}  // namespace footfall::maps
