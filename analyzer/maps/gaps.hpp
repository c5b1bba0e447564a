#pragma once

#include <array>
#include <span>
#include <vector>

#include "analyzer/maps/lattice.hpp"
#include "schema/session/level.hpp"

namespace footfall::maps {

/// A level's triangle in ground space.
struct Facet {
    std::array<Spot, 3> corners;
    Spot normal;  ///< Outwards, of length 1.
    session::Surface surface = session::Surface::solid;
};

/// Leaves out triangles with no area.
std::vector<Facet> facets_of(const session::Level& level, const session::Frame& frame);

/// The least height that counts as room for a player.
inline constexpr float min_headroom_m = 0.9F;

/// Open space above one cell, from a floor up to the next solid.
struct Gap {
    float floor_m = 0;
    float ceiling_m = std::numeric_limits<float>::infinity();
    session::Surface surface = session::Surface::solid;  ///< The floor's, or that of a liquid over it.
    bool steep = false;
    bool reachable = false;  ///< The level says that a player can get here.
    bool walkable = false;   ///< Ground that a tester could have touched: see `find_play_space`.

    [[nodiscard]] bool covered() const { return std::isfinite(ceiling_m); }
};

/// Every gap of a level, cell by cell, lowest first.
struct Gaps {
    Lattice lattice;
    std::vector<Gap> all;
    std::vector<std::uint32_t> starts;  ///< Cell c's gaps are from `starts[c]` up to `starts[c + 1]`.

    /// In a play space, the cells that have no gap but the top of a wall, under the open sky.
    std::vector<bool> masonry;

    [[nodiscard]] std::span<const Gap> in(std::size_t cell) const {
        return std::span(all).subspan(starts[cell], starts[cell + 1] - starts[cell]);
    }
};

/// Solids may overlap, as brushes do, or be one-sided sheets, as meshes often are.
Gaps find_gaps(std::span<const Facet> facets, const Lattice& lattice);

}  // namespace footfall::maps
