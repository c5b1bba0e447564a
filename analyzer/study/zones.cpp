#include "analyzer/study/zones.hpp"

namespace footfall::study {

Zones zones_of(const Selection& selection) {
    Zones zones;
    if (const auto level = selection.level()) {
        for (const session::Zone& zone : level->zones) zones[zone.name].push_back(box_of(zone, selection.frame()));
    }
    return zones;
}

double seconds_within(std::span<const Box> boxes, const Stretch& stretch) {
    double seconds = 0;
    for (std::size_t k = 0; k < stretch.count; ++k) {
        const Spot spot = stretch.spot(k);
        if (std::ranges::any_of(boxes, [&](const Box& box) { return box.contains(spot); }))
            seconds += stretch.weight[k];
    }
    return seconds;
}

}  // namespace footfall::study
