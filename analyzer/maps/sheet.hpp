#pragma once

#include "analyzer/maps/canvas.hpp"
#include "analyzer/maps/outlines.hpp"
#include "analyzer/maps/plan.hpp"

namespace footfall::maps {

/// What a sheet shows in one cell.
struct Patch {
    /// From above, the ground's height; from the side, how much open space lies along the line of sight.
    /// NaN inside walls and outside the level.
    float shade_m = std::numeric_limits<float>::quiet_NaN();
    session::Surface surface = session::Surface::solid;
    bool over_hazard = false;  ///< A hazard lies beneath this ground, on the same floor.
    bool walkable = false;

    [[nodiscard]] bool open() const { return !std::isnan(shade_m); }
};

struct Label {
    std::string text;  ///< A marker's kind, or a zone's name.
    Spot spot;
};

/// One drawing of a level on a canvas: a floor from above, or an elevation.
struct Sheet {
    Lattice lattice;
    std::vector<Patch> patches;  ///< None without geometry.
    Range shades{0, 0};          ///< Nearly all the patches' lie within this.
    Outlines walls;              ///< Around the open patches.
    Outlines ledges;
    Outlines steps;
    Outlines solids;  ///< Walls that stand in the open air, or in an elevation, ground that is seen edge on.
    Outlines hazards;
    Outlines covered_hazards;
    Outlines water;
    Outlines backdrop;  ///< Around the other floors, or around where anyone went.
    std::vector<Label> markers;
    std::vector<Label> zones;
    std::vector<const session::Picture*> pictures;  ///< They point into the plan's level.
    Rect bounds;                                    ///< Of all that it shows of the level. It may be empty.

    [[nodiscard]] Patch at(const Spot& spot) const {
        const auto cell = lattice.cell_at(spot);
        return cell ? patches[*cell] : Patch{};
    }
};

/// Ground that differs by more than this is parted by a ledge, which heat doesn't cross.
inline constexpr float ledge_height_m = 1.2F;

/// Shows the ground whose height is within `band`.
Sheet make_sheet(const Plan& plan, const Canvas& canvas, const Range& band);

}  // namespace footfall::maps
