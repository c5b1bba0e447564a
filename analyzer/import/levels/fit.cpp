#include "analyzer/import/levels/fit.hpp"

#include <algorithm>

namespace footfall::import {
namespace {

/// Games log the feet, the middle or the eyes, and people jump.
constexpr double reach_down_m = 4;
constexpr double reach_up_m = 0.5;

/// Between metres, centimetres, inches, Quake's units, feet and millimetres.
constexpr std::array scales{1.0,    100.0, 0.01,   39.37, 0.0254, 32.0,   0.03125, 2.54,
                            0.3937, 3.281, 0.3048, 10.0,  0.1,    1000.0, 0.001};
constexpr std::size_t dots_tried = 300;

}  // namespace

const Footing& Fitter::footing(std::size_t up_axis) {
    return footings_.try_emplace(up_axis, level_, frame_, up_axis).first->second;
}

double Fitter::share(std::span<const Scatter::Dot> dots, const Adjustment& adjustment) {
    const std::size_t up = frame_.up_axis;
    // No tool makes X the height.
    if (dots.empty() || adjustment.from[up] == 0) return 0;
    const Footing& ground = footing(adjustment.from[up]);
    const auto lands = [&](const Scatter::Dot& dot) {
        session::Point place{};
        for (std::size_t axis = 0; axis < 3; ++axis)
            place[adjustment.from[axis]] = dot.place[axis] / adjustment.factor(axis);
        const double below = (dot.place[up] - reach_down_m / frame_.metres_per_unit) / adjustment.factor(up);
        const double above = (dot.place[up] + reach_up_m / frame_.metres_per_unit) / adjustment.factor(up);
        return ground.holds(place, std::min(below, above), std::max(below, above));
    };
    return static_cast<double>(std::ranges::count_if(dots, lands)) / static_cast<double>(dots.size());
}

/// The fewest changes first.
std::vector<Adjustment> Fitter::orientations() const {
    std::vector<Adjustment> all;
    std::array<std::size_t, 3> from{0, 1, 2};
    do {
        for (const unsigned flips : {0U, 1U, 2U, 4U, 3U, 5U, 6U, 7U}) {
            const Adjustment each{from, {(flips & 1U) != 0, (flips & 2U) != 0, (flips & 4U) != 0}};
            if (!each.flipped[frame_.up_axis] || from[frame_.up_axis] != frame_.up_axis) all.push_back(each);
        }
    } while (level_.pictures.empty() && std::ranges::next_permutation(from).found);
    std::ranges::stable_partition(all,
                                  [&](const Adjustment& each) { return each.from[frame_.up_axis] == frame_.up_axis; });
    return all;
}

std::optional<Refit> Fitter::better(std::span<const Scatter::Dot> dots, double share_now) {
    if (dots.empty() || share_now >= 0.9) return {};
    std::vector<Scatter::Dot> few;
    for (std::size_t i = 0; i < dots.size(); i += dots.size() / dots_tried + 1) few.push_back(dots[i]);
    double spread = 0;
    for (const std::size_t axis : {std::size_t{0}, frame_.second_axis()}) {
        const auto [least, most] =
            std::ranges::minmax(few, {}, [axis](const Scatter::Dot& dot) { return dot.place[axis]; });
        spread = std::max(spread, most.place[axis] - least.place[axis]);
    }
    Refit best;
    const std::vector<Adjustment> turns = orientations();
    for (const double scale : scales) {
        // Blown up far enough, any level has all the points on one of its floors.
        if (scale != 1 && spread < 0.2 * scale * footing(frame_.up_axis).extent()) continue;
        for (Adjustment each : turns) {
            each.scale = scale;
            if (const double landed = share(few, each); landed > best.share + 0.03) best = {each, landed};
        }
    }
    best.share = share(dots, best.adjustment);
    return best.share >= 0.7 && best.share >= share_now + 0.1 ? std::optional(best) : std::nullopt;
}

}  // namespace footfall::import
