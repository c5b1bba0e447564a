#pragma once

#include <QImage>
#include <QPainter>

#include "analyzer/figure/map_frame.hpp"
#include "analyzer/maps/scene.hpp"

namespace footfall::figure {

/// A panel's grids as images, one pixel a cell, with the lowest row first. Making them is the slow part of
/// painting, and any thread can do it.
struct MapImages {
    QImage floors;
    QImage heat;
    std::vector<QImage> pictures;  ///< The level's, in its order. One that can't be decoded is null.
    bool has_hazard = false;
    bool has_water = false;
    bool has_heights = false;
};

MapImages make_images(const maps::Panel& panel, double scale_top);

/// Paints the level, the heat over it, and the level's lines and labels over that.
void paint_map(QPainter& painter, const MapFrame& map, const maps::Panel& panel, const MapImages& images,
               bool smoothed);

/// The floor colour of a hazard at one pixel of its hatching.
QRgb hazard_colour(int x, int y);

/// The symbol for a kind of marker. Returns false, and draws nothing, for a kind that maps don't show.
bool paint_marker(QPainter& painter, std::string_view kind, QPointF at);

}  // namespace footfall::figure
