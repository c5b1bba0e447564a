#include "game/client/screens/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace footfall::client {
namespace {

using glm::vec2;

const ImFont& font_for(float size, const std::string& words) {
    const bool plain =
        std::ranges::all_of(words, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; });
    return *ImGui::GetIO().Fonts->Fonts[size > 1.3F * text_size::usual && plain ? 1 : 0];
}

vec2 measure(const std::string& words, float size, float wrap_width) {
    const ImVec2 box = font_for(size, words).CalcTextSizeA(size, FLT_MAX, wrap_width, words.c_str());
    return {box.x, box.y};
}

}  // namespace

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

Canvas::Canvas(glm::ivec4 viewport, float gui_scale) : list_(ImGui::GetBackgroundDrawList()) {
    const glm::vec4 area = glm::vec4(viewport) / gui_scale;
    corner_ = {area.x, ImGui::GetIO().DisplaySize.y - area.y - area.w};
    unit_ = area.w < 500 ? 0.68F : 1;
    size_ = vec2(area.z, area.w) / unit_;
}

void Canvas::box(vec2 from, vec2 to, ImU32 colour, float rounding) const {
    list_->AddRectFilled(on_screen(from), on_screen(to), colour, rounding * unit_);
}

void Canvas::outline(vec2 from, vec2 to, ImU32 colour, float width, float rounding) const {
    list_->AddRect(on_screen(from), on_screen(to), colour, rounding * unit_, 0, width * unit_);
}

void Canvas::bar(vec2 from, vec2 to, float share, ImU32 colour) const {
    box(from, to, IM_COL32(255, 255, 255, 50), 3);
    if (share > 0) box(from, {glm::mix(from.x, to.x, std::min(share, 1.0F)), to.y}, colour, 3);
}

void Canvas::line(vec2 from, vec2 to, ImU32 colour, float width) const {
    list_->AddLine(on_screen(from), on_screen(to), colour, width * unit_);
}

void Canvas::arc(vec2 centre, float radius, float from_deg, float to_deg, ImU32 colour, float width) const {
    list_->PathArcTo(on_screen(centre), radius * unit_, glm::radians(from_deg - 90), glm::radians(to_deg - 90),
                     4 + static_cast<int>((to_deg - from_deg) / 5));
    list_->PathStroke(colour, 0, width * unit_);
}

void Canvas::dot(vec2 centre, float radius, ImU32 colour) const {
    list_->AddCircleFilled(on_screen(centre), radius * unit_, colour);
}

void Canvas::text(vec2 at, vec2 anchor, const std::string& words, float size, ImU32 colour, float most_width) const {
    const vec2 extent = glm::min(measure(words, size, 0), vec2(most_width, FLT_MAX));
    const ImVec2 corner = on_screen(at - anchor * extent);
    const ImVec4 clip(corner.x, corner.y, corner.x + extent.x * unit_ + 1, corner.y + extent.y * unit_ + 1);
    list_->AddText(&font_for(size, words), size * unit_, corner, colour, words.c_str(), nullptr, 0, &clip);
}

vec2 Canvas::label(vec2 at, vec2 anchor, const std::string& words, float size, ImU32 colour, ImU32 paper) const {
    const vec2 padding(size * 0.55F + 2, size * 0.3F);
    const float wrap_width = size_.x - 120;
    const vec2 extent = measure(words, size, wrap_width) + 2.0F * padding;
    const vec2 corner = glm::round(at - anchor * extent);
    box(corner, corner + extent, paper);
    list_->AddText(&font_for(size, words), size * unit_, on_screen(corner + padding), colour, words.c_str(), nullptr,
                   wrap_width * unit_);
    return extent;
}

}  // namespace footfall::client
