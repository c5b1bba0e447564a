#pragma once

#include "analyzer/maps/layer.hpp"
#include "analyzer/maps/plan.hpp"

namespace footfall::maps {

inline constexpr const char* between_facts = " · ";

/// One map of a scene.
struct Panel {
    std::string heading;                ///< Which sessions these are.
    std::string caption;                ///< How much data that is.
    std::vector<std::string> cautions;  ///< What the picture leaves out, or the data lacks.
    std::shared_ptr<const Plan> plan;   ///< Null when no level was stored.
    Heat heat;
};

/// A view worked out as numbers and words, ready for any painter.
struct Scene {
    std::string title;
    std::string quantity;  ///< What is counted, in the plural: "seconds", "deaths".
    session::Frame frame;
    Rect region;
    double radius_m = 0;
    std::vector<Panel> panels;  ///< One, or A and B.
    /// The amount per square metre that gets the strongest colour, in every panel.
    double scale_top = 1;
    double peak = 0;  ///< The greatest amount per square metre, which may be above the top.
};

/// Keeps plans between scenes, as they cost more than a layer does. For one thread at a time.
class PlanCache {
public:
    /// The plan of the selection's most recent level, or null.
    std::shared_ptr<const Plan> plan_for(const study::Selection& selection, std::span<const Spot> visited);

private:
    std::map<std::string, std::shared_ptr<const Plan>> plans_;
};

/// What the view picks: one selection, or A and B. Throws `ViewError` unless they can be drawn together.
std::vector<study::Selection> select_sides(const study::Study& study, const study::View& view);

/// Throws `ViewError` if the view can't be drawn, and `FileError` if a file turns out to be damaged.
Scene make_scene(const study::Study& study, const study::View& view, PlanCache& plans);

}  // namespace footfall::maps
