#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace footfall::session {

/// A place in the game's own coordinates. `z` is NaN where a 2D game logged none.
using Point = std::array<double, 3>;

/// How a game's coordinates relate to the ground and to metres. A top-down always has +X to the right.
struct Frame {
    std::string_view name = "zup";
    double metres_per_unit = 1;
    std::size_t up_axis = 2;
    /// Whether the second ground axis grows towards the bottom of a top-down.
    bool grows_down = false;

    /// The ground axis other than X: Z where Y is up, otherwise Y.
    [[nodiscard]] std::size_t second_axis() const { return 3 - up_axis; }

    bool operator==(const Frame&) const = default;
};

inline constexpr double min_metres_per_unit = 1e-6;
inline constexpr double max_metres_per_unit = 1e3;

/// The named frame, at its own scale or at the one given. Empty for an unknown name or a scale out of range.
std::optional<Frame> find_frame(std::string_view name, std::optional<double> metres_per_unit = {});

std::vector<std::string> frame_names();

inline constexpr Frame quake_frame{"quake", 1.0 / 32, 2, false};

}  // namespace footfall::session
