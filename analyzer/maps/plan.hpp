#pragma once

#include <memory>

#include "analyzer/maps/gaps.hpp"

namespace footfall::maps {

/// What is known of a level's shape: from its geometry, or its pictures, or else from where people went.
struct Plan {
    session::Frame frame;
    std::shared_ptr<const session::Level> level;  ///< Never null, but it may hold nothing.
    Gaps space;                                   ///< The gaps in play. None without geometry.
    std::vector<Spot> footprint;                  ///< Places that people went, kept only if there is nothing better.
    std::vector<double> cuts;                     ///< The heights that part the floors, in rising order.
    study::Box bounds;                            ///< Of the ground in play and the pictures. It may be empty.
    Range heights{0, 0};                          ///< Of the lowest and the highest ground, or places.

    [[nodiscard]] bool has_geometry() const { return !space.all.empty(); }
    [[nodiscard]] int floors() const { return static_cast<int>(cuts.size()) + 1; }

    /// The heights of ground that belong to a floor, counted from 1.
    [[nodiscard]] Range band_of(int floor) const;

    /// The height that decides which floor a place is on: that of the ground below it, or its own if there is none.
    [[nodiscard]] double footing(const Spot& spot) const;

    /// Counted from 1.
    [[nodiscard]] int floor_of(const Spot& spot) const;

    /// Whether the level is so thin and tall that it is best seen from the side, and along which axis.
    [[nodiscard]] std::optional<std::size_t> thin_axis() const;
};

/// The level's markers and reachable ground say what is in play. `standing` does so for a level with no markers,
/// and `places` stand in for a level with no geometry or pictures. `level` may be null.
Plan make_plan(std::shared_ptr<const session::Level> level, const session::Frame& frame,
               std::span<const Spot> standing = {}, std::span<const Spot> places = {});

}  // namespace footfall::maps
