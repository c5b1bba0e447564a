#pragma once

#include "analyzer/compare/regions.hpp"

namespace footfall::compare {

/// Two significant digits, which is all that a dozen testers support.
std::string rough(double value);

/// "−3.9 to −1.5"
std::string signed_range(const study::Range& range, double times = 1);

/// Puts regions into words. All three must outlive it.
class Sentences {
public:
    Sentences(const Groups& groups, const study::View& view, const maps::Scene& scene)
        : groups_(&groups), view_(&view), scene_(&scene) {}

    /// "at Long Gap", "near the quad", or the game's coordinates.
    [[nodiscard]] std::string place(const maps::Spot& spot, std::size_t slice) const;

    /// Sets its place and its sentence.
    void describe(Region& region, bool proven) const;

private:
    const Groups* groups_;
    const study::View* view_;
    const maps::Scene* scene_;
};

}  // namespace footfall::compare
