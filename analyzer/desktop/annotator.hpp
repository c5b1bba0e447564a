#pragma once

#include "analyzer/desktop/map_view.hpp"

/// What the map's tools for annotating do to the view.
namespace footfall::desktop {

/// `from` and `to` are where a drag began and ended on a panel. It may ask the user for words.
void annotate(MapView::Tool tool, const maps::Scene& scene, std::size_t panel, const figure::MapFrame& map,
              QPointF from, QPointF to, ViewState& state, QWidget& parent);

}  // namespace footfall::desktop
