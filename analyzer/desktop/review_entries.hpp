#pragma once

#include "analyzer/desktop/card_list.hpp"
#include "analyzer/findings/forms.hpp"

namespace footfall::desktop {

/// One row of the findings' panel, and what a click on it shows. It points into its review.
struct ReviewEntry {
    CardList::Card card;
    study::Spot spot;
    double radius_m = 0;  ///< Of what to frame. 0 shows the place's sightlines instead.
    std::vector<findings::Incident> moments;
    const findings::Finding* finding = nullptr;
    const findings::Gap* gap = nullptr;
};

/// For any topic but the funnel.
std::vector<ReviewEntry> entries_of(const findings::Review& review, findings::Topic topic);

}  // namespace footfall::desktop
