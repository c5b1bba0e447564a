#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/study/ground.hpp"

namespace footfall::study {

/// "0,0 4,0 4,3". Empty unless the whole text is such pairs.
std::vector<Spot> parse_corners(std::string_view text);

/// A rectangle or lasso, which reaches right through the level along the third axis.
struct Area {
    std::array<std::size_t, 2> axes{0, 1};  ///< Of ground space.
    std::vector<Spot> corners;              ///< Metres along those axes, as `x` and `y`.
    Rect bounds;

    [[nodiscard]] bool contains(const Spot& spot) const;
    [[nodiscard]] double square_metres() const;
};

/// Reads a `region` filter: two opposite corners or a polygon's, in the game's units. They lie on the ground unless
/// two axes are named first, as in "xz: 0,0 512,128". Throws `ViewError`.
Area parse_area(std::string_view text, const session::Frame& frame);

/// What `parse_area` reads, for corners in metres along two axes of ground space.
std::string area_text(std::span<const Spot> corners, std::array<std::size_t, 2> axes, const session::Frame& frame);

}  // namespace footfall::study
