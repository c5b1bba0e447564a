#pragma once

#include "analyzer/maps/gaps.hpp"

namespace footfall::maps {

/// Answers exact questions about a level's triangles, in play or not. Any threads may share one.
class Solids {
public:
    Solids(const session::Level& level, const session::Frame& frame);

    [[nodiscard]] bool empty() const { return facets_.empty(); }
    [[nodiscard]] const study::Box& bounds() const { return bounds_; }

    /// Whether anything solid lies between two places.
    [[nodiscard]] bool blocks(const Spot& from, const Spot& to) const;

    /// The height of the first ground at or under a place. Empty over a hazard or a void.
    [[nodiscard]] std::optional<double> ground_under(const Spot& spot) const;

    /// What fills a vertical line, lowest first.
    struct Slab {
        Range heights;
        session::Surface surface = session::Surface::solid;
    };
    [[nodiscard]] std::vector<Slab> slabs_at(const Spot& spot) const;

private:
    void for_each_crossing(const Spot& spot, const auto& visit) const;

    std::vector<Facet> facets_;
    study::Box bounds_;
    Lattice lattice_;
    std::vector<std::vector<std::uint32_t>> cells_;  ///< The facets over each.
};

}  // namespace footfall::maps
