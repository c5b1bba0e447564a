#pragma once

#include "analyzer/maps/lattice.hpp"
#include "analyzer/study/view.hpp"

namespace footfall::maps {

/// The plane that a picture shows. Places on it are `Spot`s whose `x` and `y` are metres along its two axes.
struct Canvas {
    session::Frame frame;
    study::Projection projection = study::Projection::top;

    [[nodiscard]] bool from_above() const { return projection == study::Projection::top; }

    /// The axes of ground space that lie across the page and along it.
    [[nodiscard]] std::array<std::size_t, 2> axes() const {
        return {projection == study::Projection::side ? 1U : 0U, from_above() ? 1U : 2U};
    }

    /// The height is kept.
    [[nodiscard]] Spot flatten(const Spot& spot) const {
        return from_above() ? spot : Spot{spot.along(axes()[0]), spot.height, spot.height};
    }
    [[nodiscard]] Rect flatten(const study::Box& box) const {
        return {flatten(box.min).x, flatten(box.min).y, flatten(box.max).x, flatten(box.max).y};
    }

    [[nodiscard]] bool grows_down() const { return from_above() && frame.grows_down; }

    /// The game's own name for an axis of ground space.
    [[nodiscard]] std::string axis_name(std::size_t axis) const { return {"XYZ"[study::swap_axis(frame, axis)]}; }
};

}  // namespace footfall::maps
