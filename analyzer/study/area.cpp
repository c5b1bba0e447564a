#include "analyzer/study/area.hpp"

#include <fmt/core.h>

#include <sstream>

#include "analyzer/study/view.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::study {
namespace {

constexpr std::string_view axis_letters = "xyz";

}  // namespace

std::vector<Spot> parse_corners(std::string_view text) {
    std::vector<Spot> corners;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const std::size_t comma = word.find(',');
        if (comma == std::string::npos) return {};
        const auto x = parse_number(std::string_view(word).substr(0, comma));
        const auto y = parse_number(std::string_view(word).substr(comma + 1));
        if (!x || !y) return {};
        corners.push_back({*x, *y});
    }
    return corners;
}

bool Area::contains(const Spot& spot) const {
    const Spot at{spot.along(axes[0]), spot.along(axes[1])};
    if (!bounds.contains(at)) return false;
    bool inside = false;
    const Spot* from = &corners.back();
    for (const Spot& to : corners) {
        if ((from->y > at.y) != (to.y > at.y) &&
            at.x < from->x + (to.x - from->x) * (at.y - from->y) / (to.y - from->y))
            inside = !inside;
        from = &to;
    }
    return inside;
}

double Area::square_metres() const {
    double twice = 0;
    const Spot* from = &corners.back();
    for (const Spot& to : corners) {
        twice += (to.x - from->x) * (to.y + from->y - 2 * bounds.y_min);
        from = &to;
    }
    return std::abs(twice) / 2;
}

Area parse_area(std::string_view text, const session::Frame& frame) {
    Area area;
    std::string_view numbers = text;
    if (text.size() > 3 && text[2] == ':' && text.find_first_not_of(axis_letters) == 2 && text[0] != text[1]) {
        area.axes = {swap_axis(frame, axis_letters.find(text[0])), swap_axis(frame, axis_letters.find(text[1]))};
        numbers.remove_prefix(3);
    }
    area.corners = parse_corners(numbers);
    if (area.corners.size() < 2) {
        throw ViewError(
            fmt::format("region={} must be two opposite corners or a polygon's, such as \"region=0,0 512,256\"", text));
    }
    for (Spot& corner : area.corners) {
        corner = {corner.x * frame.metres_per_unit, corner.y * frame.metres_per_unit};
        area.bounds.include(corner);
    }
    if (const Rect& box = area.bounds; area.corners.size() == 2)
        area.corners = {{box.x_min, box.y_min}, {box.x_max, box.y_min}, {box.x_max, box.y_max}, {box.x_min, box.y_max}};
    return area;
}

std::string area_text(std::span<const Spot> corners, std::array<std::size_t, 2> axes, const session::Frame& frame) {
    std::string text;
    if (axes != Area().axes)
        text = {axis_letters[swap_axis(frame, axes[0])], axis_letters[swap_axis(frame, axes[1])], ':'};
    for (const Spot& corner : corners)
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", coordinate_text(frame, corner.x),
                            coordinate_text(frame, corner.y));
    return text;
}

}  // namespace footfall::study
