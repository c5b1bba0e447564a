#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "schema/session/frame.hpp"

/// Analysis works in ground space: metres along X and along the frame's other ground axis, never negated,
/// and a height. Only a painter cares which way that second axis points on the page.
namespace footfall::maps {

struct Spot {
    double x = 0;
    double y = 0;
    double height = 0;
};

inline Spot to_ground(const session::Frame& frame, const session::Point& place) {
    const double scale = frame.metres_per_unit;
    return {place[0] * scale, place[frame.second_axis()] * scale, place[frame.up_axis] * scale};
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

    void include(const Rect& other) {
        *this = {std::min(x_min, other.x_min), std::min(y_min, other.y_min), std::max(x_max, other.x_max),
                 std::max(y_max, other.y_max)};
    }
    void include(const Spot& at) { include(Rect{at.x, at.y, at.x, at.y}); }
};

/// The least of 1, 2 and 5 times a power of ten that is not below `value`, which must be positive.
inline double round_step_up(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * power >= value * (1 - 1e-9)) return step * power;
    }
    return 10 * power;
}

}  // namespace footfall::maps
