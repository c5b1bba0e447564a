#include "analyzer/study/annotations.hpp"

#include <fmt/format.h>

#include "analyzer/study/wording.hpp"
#include "schema/session/records.hpp"

namespace footfall::study {
namespace {

/// Parted by commas, spaces or both. Empty if any isn't a number.
std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t at = text.find_first_not_of(", "); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(", ", at);
        const auto number = parse_number(text.substr(at, end - at));
        if (!number || !session::storable(*number)) return {};
        numbers.push_back(*number);
        at = text.find_first_not_of(", ", end);
    }
    return numbers;
}

}  // namespace

Anchor parse_anchor(std::string_view text) {
    Anchor anchor = numbers_in(text);
    if (anchor.size() != 2 && anchor.size() != 3)
        throw ViewError("a place must be X,Y,Z in the game's units, or the two along the ground");
    return anchor;
}

std::string anchor_text(const Anchor& anchor) { return fmt::format("{}", fmt::join(anchor, ",")); }

Spot spot_of(const Anchor& anchor, const session::Frame& frame) {
    if (anchor.size() == 3) return to_ground(frame, {anchor[0], anchor[1], anchor[2]});
    return {anchor[0] * frame.metres_per_unit, anchor[1] * frame.metres_per_unit, session::unlogged};
}

Anchor anchor_of(const Spot& spot, const session::Frame& frame) {
    Anchor anchor(std::isnan(spot.height) ? 2 : 3);
    for (std::size_t axis = 0; axis < anchor.size(); ++axis) {
        const double metres = spot.along(anchor.size() == 2 ? axis : swap_axis(frame, axis));
        anchor[axis] = parse_number(coordinate_text(frame, metres)).value_or(0);
    }
    return anchor;
}

Annotation parse_annotation(Annotation::Kind kind, std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    std::string_view words = text.substr(std::min(colon + 1, text.size()));
    if (words.starts_with(' ')) words.remove_prefix(1);
    if (kind == Annotation::Kind::caption && words.empty()) throw ViewError("a caption must be \"X,Y,Z: words\"");
    if (kind != Annotation::Kind::arrow) return {kind, parse_anchor(text.substr(0, colon)), {}, std::string(words)};
    const std::vector<double> ends = numbers_in(text.substr(0, colon));
    if (ends.size() != 4 && ends.size() != 6)
        throw ViewError("an arrow must be \"X,Y,Z X,Y,Z\", and then any \": words\"");
    const auto middle = ends.begin() + std::ssize(ends) / 2;
    return {kind, {ends.begin(), middle}, {middle, ends.end()}, std::string(words)};
}

std::string annotation_text(const Annotation& annotation) {
    return fmt::format("{}{}{}{}{}", anchor_text(annotation.at), annotation.tip.empty() ? "" : " ",
                       anchor_text(annotation.tip), annotation.text.empty() ? "" : ": ", annotation.text);
}

}  // namespace footfall::study
