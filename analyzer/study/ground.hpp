#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "schema/session/frame.hpp"

/// Analysis works in ground space: metres along X and along the frame's other ground axis, never negated,
/// and a height. Only a painter cares which way that second axis points on the page.
namespace footfall::study {

struct Spot {
    double x = 0;
    double y = 0;
    double height = 0;

    /// Axis 0 is `x`, 1 is `y` and 2 is the height.
    [[nodiscard]] double along(std::size_t axis) const { return std::array{x, y, height}[axis]; }
};

/// Which of the game's axes lies along an axis of ground space, and the reverse: the swap is its own inverse.
inline std::size_t swap_axis(const session::Frame& frame, std::size_t axis) {
    return std::array<std::size_t, 3>{0, frame.second_axis(), frame.up_axis}[axis];
}

inline double squared_distance(const Spot& a, const Spot& b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.height - b.height) * (a.height - b.height);
}

inline double distance(const Spot& a, const Spot& b) { return std::sqrt(squared_distance(a, b)); }

inline Spot between(const Spot& a, const Spot& b, double share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.height + (b.height - a.height) * share};
}

/// A 2D game's places lie at height 0. `y` is NaN for a place that wasn't logged.
inline Spot to_ground(const session::Frame& frame, const session::Point& place) {
    const double scale = frame.metres_per_unit;
    const double up = place[frame.up_axis];
    return {place[0] * scale, place[frame.second_axis()] * scale, std::isnan(up) ? 0 : up * scale};
}

inline double to_game_units(const session::Frame& frame, double metres) { return metres / frame.metres_per_unit; }

/// Starts empty.
struct Rect {
    double x_min = std::numeric_limits<double>::infinity();
    double y_min = x_min;
    double x_max = -x_min;
    double y_max = x_max;

    [[nodiscard]] bool empty() const { return x_min > x_max || y_min > y_max; }
    [[nodiscard]] double width() const { return x_max - x_min; }
    [[nodiscard]] double depth() const { return y_max - y_min; }
    [[nodiscard]] double longer_side() const { return std::max(width(), depth()); }
    [[nodiscard]] bool contains(const Spot& at) const {
        return at.x >= x_min && at.x <= x_max && at.y >= y_min && at.y <= y_max;
    }
    [[nodiscard]] Rect grown(double by) const { return {x_min - by, y_min - by, x_max + by, y_max + by}; }

    [[nodiscard]] Rect scaled(double by) const { return {x_min * by, y_min * by, x_max * by, y_max * by}; }
    [[nodiscard]] Spot middle() const { return {(x_min + x_max) / 2, (y_min + y_max) / 2}; }

    void include(const Rect& other) {
        *this = {std::min(x_min, other.x_min), std::min(y_min, other.y_min), std::max(x_max, other.x_max),
                 std::max(y_max, other.y_max)};
    }
    void include(const Spot& at) { include(Rect{at.x, at.y, at.x, at.y}); }

    bool operator==(const Rect&) const = default;
};

/// Starts empty.
struct Box {
    Spot min{Rect().x_min, Rect().x_min, Rect().x_min};
    Spot max{Rect().x_max, Rect().x_max, Rect().x_max};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Rect from_above() const { return {min.x, min.y, max.x, max.y}; }
    [[nodiscard]] bool contains(const Spot& at) const {
        return from_above().contains(at) && at.height >= min.height && at.height <= max.height;
    }

    void include(const Spot& at) {
        min = {std::min(min.x, at.x), std::min(min.y, at.y), std::min(min.height, at.height)};
        max = {std::max(max.x, at.x), std::max(max.y, at.y), std::max(max.height, at.height)};
    }
};

/// The least of 1, 2 and 5 times a power of ten that is not below `value`, which must be positive.
inline double round_step_up(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * power >= value * (1 - 1e-9)) return step * power;
    }
    return 10 * power;
}

}  // namespace footfall::study
