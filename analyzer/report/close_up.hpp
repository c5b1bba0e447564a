#pragma once

#include "analyzer/figure/artwork.hpp"
#include "analyzer/figure/figure.hpp"
#include "analyzer/findings/finding.hpp"

namespace footfall::report {

/// The part of a canvas that frames a place, in metres.
maps::Rect frame_around(const maps::Spot& spot, double radius_m, const maps::Canvas& canvas);

/// The figure's map around a finding, with the ways that led up to its moments. They are read at once, from
/// `selection`, whose members the moments' are.
figure::Artwork close_up(const std::shared_ptr<const figure::Figure>& figure, const findings::Finding& finding,
                         const study::Selection& selection, QSizeF size);

}  // namespace footfall::report
