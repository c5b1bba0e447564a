#pragma once

#include <span>

#include "analyzer/import/levels/footing.hpp"
#include "analyzer/import/report.hpp"

namespace footfall::import {

/// Measures how well points fit a level under any adjustment, without making the adjusted level.
class Fitter {
public:
    /// `level` is in the game's frame, and must outlive this.
    Fitter(const session::Level& level, const session::Frame& frame) : level_(level), frame_(frame) {}

    /// The share of the points that land on the adjusted level.
    double share(std::span<const Scatter::Dot> dots, const Adjustment& adjustment);

    /// The simplest mirroring, turn or change of unit under which most points land, if it does far better than
    /// `share_now`.
    std::optional<Refit> better(std::span<const Scatter::Dot> dots, double share_now);

private:
    const Footing& footing(std::size_t up_axis);
    [[nodiscard]] std::vector<Adjustment> orientations() const;

    const session::Level& level_;
    session::Frame frame_;
    std::map<std::size_t, Footing> footings_;
};

/// Below this share, the level is probably the wrong one or lies the wrong way.
inline constexpr double poor_share = 0.8;

}  // namespace footfall::import
