#pragma once

#include <span>

#include "analyzer/charts/bars.hpp"
#include "analyzer/study/breakdown.hpp"

namespace footfall::charts {

/// The charts of one selection, or of A and B. A chart of something that wasn't logged has no categories.
struct Dashboard {
    std::vector<Bars> weapons;  ///< Shots, accuracy, damage, kills, time held and kill distance.
    Bars causes;
    Bars lifetimes;
    Bars events;  ///< Over time.
    Bars states;
    Bars zones;
};

/// `kind` is the kind of event whose times the breakdowns hold.
Dashboard make_dashboard(std::span<const study::Breakdown> sides, const std::string& kind);

}  // namespace footfall::charts
