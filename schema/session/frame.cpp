#include "schema/session/frame.hpp"

#include <algorithm>

namespace footfall::session {
namespace {

constexpr std::array frames{
    Frame{},
    Frame{"unity", 1, 1, false},
    Frame{"godot", 1, 1, true},
    Frame{"unreal", 0.01, 2, true},
    Frame{"source", 0.0254, 2, false},
    quake_frame,
    Frame{"2d", 1, 2, true},
    Frame{"2d-up", 1, 2, false},
};

}  // namespace

std::optional<Frame> find_frame(std::string_view name, std::optional<double> metres_per_unit) {
    const auto* const found = std::ranges::find(frames, name, &Frame::name);
    if (found == frames.end()) return {};
    Frame frame = *found;
    frame.metres_per_unit = metres_per_unit.value_or(frame.metres_per_unit);
    if (frame.metres_per_unit >= min_metres_per_unit && frame.metres_per_unit <= max_metres_per_unit) return frame;
    return {};
}

std::vector<std::string> frame_names() {
    std::vector<std::string> names(frames.size());
    std::ranges::transform(frames, names.begin(), &Frame::name);
    return names;
}

}  // namespace footfall::session
