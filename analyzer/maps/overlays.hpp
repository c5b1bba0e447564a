#pragma once

#include "analyzer/maps/stack.hpp"
#include "analyzer/study/selection.hpp"

namespace footfall::maps {

enum class Shape : std::uint8_t {
    path,
    arrow,
    arc,
    kill,
    dot,
    note,
    outline,
    dashed_outline,
    patch,
    pin,
    pointer,
    caption,
    eye
};

/// A colour, which the painter chooses to suit its theme.
struct Tone {
    enum class Palette : std::uint8_t { ink, categories, ramp };
    static constexpr std::size_t categories = 8;
    static constexpr std::size_t ramp_steps = 8;

    Palette palette = Palette::ink;
    std::size_t index = 0;

    bool operator==(const Tone&) const = default;
};

/// One thing drawn over a map.
struct Mark {
    Shape shape = Shape::path;
    Tone tone;
    Polyline points;      ///< On the canvas. A dot or a note has one; an arrow, an arc or a kill has two.
    double strength = 1;  ///< From 0 to 1, for an arrow.
    std::string text;
};

/// What the legend says a kind of mark is.
struct Key {
    Shape shape = Shape::path;
    Tone tone;
    std::string text;

    bool operator==(const Key&) const = default;
};

struct Overlays {
    std::vector<std::vector<Mark>> slices;
    std::vector<Key> keys;
    std::vector<std::string> cautions;  ///< What was thinned out, to keep the picture legible.
};

/// The view's overlays, for a picture of `region`.
Overlays make_overlays(const study::Selection& selection, const study::View& view, const Stack& stack,
                       const Rect& region);

}  // namespace footfall::maps
