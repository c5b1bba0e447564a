#pragma once

#include "schema/session/level.hpp"

namespace footfall::import {

/// Tells whether a place is on a level: just above one of its triangles, or on the drawn part of a picture.
class Footing {
public:
    /// `level` must outlive this. `frame` says how its pictures are drawn. Its triangles are seen along `up_axis`.
    Footing(const session::Level& level, const session::Frame& frame, std::size_t up_axis);

    /// Whether there is ground between the heights `low` and `high` at `place`. NaN heights take any.
    [[nodiscard]] bool holds(const session::Point& place, double low, double high) const;

    /// The longer side of the ground.
    [[nodiscard]] double extent() const { return std::max(max_[0] - min_[0], max_[1] - min_[1]); }

private:
    /// Which pixels of a picture aren't its background.
    struct Mask {
        int width = 0;
        int height = 0;
        std::vector<bool> drawn;
    };

    static Mask mask_of(const session::Picture& picture);
    void index_triangles();
    [[nodiscard]] std::size_t cell_along(std::size_t axis, double value) const;
    /// Calls `visit` with each cell that the triangle's box touches.
    void for_cells(const session::Triangle& triangle, auto visit) const;
    [[nodiscard]] bool on_picture(std::size_t index, const session::Point& place) const;

    const session::Level& level_;
    bool grows_down_;
    std::size_t up_;
    std::array<std::size_t, 2> ground_;
    std::array<double, 2> min_;
    std::array<double, 2> max_;
    std::size_t side_ = 1;               ///< In cells.
    std::vector<std::uint32_t> starts_;  ///< Of each cell's part of `triangles_`.
    std::vector<std::uint32_t> triangles_;
    std::vector<Mask> masks_;
};

}  // namespace footfall::import
