#pragma once

#include "analyzer/study/view.hpp"

/// Places and annotations as people type them.
namespace footfall::study {

/// "X,Y,Z", or the two along the ground. Throws `ViewError`.
Anchor parse_anchor(std::string_view text);
std::string anchor_text(const Anchor& anchor);

/// In ground space. Its height is NaN if the anchor has none.
Spot spot_of(const Anchor& anchor, const session::Frame& frame);
/// To about a centimetre. A spot with no height gives an anchor with none.
Anchor anchor_of(const Spot& spot, const session::Frame& frame);

/// "X,Y,Z: words", or for an arrow "X,Y,Z X,Y,Z: words". Only a caption needs words. Throws `ViewError`.
Annotation parse_annotation(Annotation::Kind kind, std::string_view text);
std::string annotation_text(const Annotation& annotation);

}  // namespace footfall::study
