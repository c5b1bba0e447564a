#pragma once

#include "analyzer/figure/figure.hpp"

namespace footfall::figure {

/// A scene's heat on clear ground, to lay over the level in an editor.
struct HeatLayer {
    QImage image;
    std::string bounds;  ///< JSON: the game's coordinates at its edges, and its scale.
};

/// Throws `ViewError` unless the scene is one map.
HeatLayer heat_layer_of(const Figure& figure, const study::View& view);

}  // namespace footfall::figure
