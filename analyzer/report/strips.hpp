#pragma once

#include <memory>

#include "analyzer/report/document.hpp"

namespace footfall::report {

/// Of a page's text, in logical pixels.
inline constexpr double text_height = 1000;

/// The least that a page can hold or not hold. It paints with its top left at the origin.
struct Strip {
    double before = 0;  ///< Space that the top of a page drops.
    double height = 0;
    std::function<void(QPainter&)> paint;
    bool holds_next = false;
    bool starts_page = false;
    bool shrinks = false;                 ///< A little, to fill the foot of a page and not start another.
    std::shared_ptr<const Strip> header;  ///< To repeat if a page starts with this.
};

/// The document, set to the width of a page's text, from top to bottom.
std::vector<Strip> strips_of(const Document& document);

}  // namespace footfall::report
