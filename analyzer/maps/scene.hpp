#pragma once

#include "analyzer/maps/atlas.hpp"
#include "analyzer/maps/overlays.hpp"
#include "analyzer/maps/scale.hpp"

namespace footfall::maps {

inline constexpr const char* between_facts = " · ";

/// One set of sessions: all that the view picks, or A, or B.
struct Side {
    std::string heading;                ///< Which sessions these are.
    std::string caption;                ///< How much data that is.
    std::vector<std::string> cautions;  ///< What the picture leaves out, or the data lacks.
    Stack stack;
    Outlines regions;  ///< Those that the filter marks on this canvas.
};

/// One map: one slice of one side.
struct Panel {
    std::size_t side = 0;
    std::size_t slice = 0;
    std::string heading;  ///< Which floor this is. Empty for a level of one floor, seen from above.
    std::string caption;
    std::shared_ptr<const Sheet> sheet;
    Heat heat;
    std::vector<Mark> marks;
    Outlines seen;  ///< The ground in sight of the view's eye.
};

/// A view worked out as numbers and words, ready for any painter.
struct Scene {
    std::string title;
    LayerKind layer = LayerKind::presence;
    std::string unit;    ///< Of the scale: "seconds per m²", "deaths per visit".
    std::string method;  ///< "smoothed, σ = 1 m"
    Scale scale;
    Grid grid;
    Canvas canvas;
    Rect region;  ///< All that there is to see, on the canvas.
    std::vector<Side> sides;
    std::vector<Panel> panels;  ///< Side by side, and within each, slice by slice.
    std::vector<Key> keys;

    // A comparison adds these. Where one side's panels stand for both, `sides` has only that one.
    std::vector<std::string> remarks;  ///< Lines under the title.
    std::vector<Panel> swiped;         ///< A's, each drawn over its panel to the left of `swipe_x`.
    double swipe_x = 0;
    std::vector<const study::Entry*> sessions;  ///< If each has panels of its own, in turn.

    [[nodiscard]] const Stack& stack_of(std::size_t side) const {
        return sides[std::min(side, sides.size() - 1)].stack;
    }

    /// The panel that shows a place in ground space, where someone in this session was.
    [[nodiscard]] std::optional<std::size_t> panel_of(std::size_t side, const Spot& spot,
                                                      const study::Entry* entry = nullptr) const {
        const auto slice = stack_of(side).slice_of(spot);
        if (!slice) return {};
        if (sessions.empty()) return std::min(side, sides.size() - 1) * stack_of(side).slices.size() + *slice;
        const auto own = static_cast<std::size_t>(std::ranges::find(sessions, entry) - sessions.begin());
        const std::size_t floors = panels.size() / sessions.size();
        return own < sessions.size() ? std::optional(own * floors + *slice % floors) : std::nullopt;
    }
};

/// What the view picks: one selection, or A and B. Throws `ViewError` unless they can be drawn together.
std::vector<study::Selection> select_sides(const study::Study& study, const study::View& view,
                                           const std::stop_token& stop = {});

/// `sides` must be the view's. Throws `ViewError` if it can't be drawn, and `FileError` if a file turns out to be
/// damaged.
Scene make_scene(const study::Study& study, const study::View& view, std::span<const study::Selection> sides,
                 Atlas& atlas);

inline Scene make_scene(const study::Study& study, const study::View& view, Atlas& atlas) {
    return make_scene(study, view, select_sides(study, view), atlas);
}

}  // namespace footfall::maps
