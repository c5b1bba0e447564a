#pragma once

#include <QImage>

#include "analyzer/figure/map_frame.hpp"
#include "analyzer/figure/style.hpp"
#include "analyzer/maps/scene.hpp"

/// The parts of a map that are pixels, and not lines.
namespace footfall::figure {

/// What is made once for a panel, however often it is painted. The grids have a pixel a cell, the lowest row first.
struct MapImages {
    QImage floors;
    QImage heat;
    std::vector<QImage> pictures;  ///< The sheet's, in its order. One that can't be decoded is null.
    maps::Outlines marked;         ///< Around the heat's marked cells.
};

MapImages make_images(const maps::Scene& scene, const maps::Panel& panel, const Ink& ink);

const ColourRamp& ramp_of(const maps::Scale& scale, const Ink& ink);

/// From the lowest ground, at 0, to the highest, at 1.
QRgb floor_colour(double share, const Ink& ink);

/// An image with a pixel for each cell.
void paint_cells(QPainter& painter, const MapFrame& map, const maps::Lattice& lattice, const QImage& image,
                 bool smooth);

}  // namespace footfall::figure
