#pragma once

#include <imgui.h>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string>

#include "game/client/drawing/mesh.hpp"

namespace footfall::client {

namespace ink {
inline constexpr ImU32 white = IM_COL32(255, 255, 255, 255);
inline constexpr ImU32 muted = IM_COL32(196, 203, 216, 255);
inline constexpr ImU32 dark = IM_COL32(16, 20, 28, 255);
inline constexpr ImU32 panel = IM_COL32(16, 20, 28, 185);
inline constexpr ImU32 red = IM_COL32(240, 70, 60, 255);
inline constexpr ImU32 accent = IM_COL32(255, 140, 40, 255);

inline ImU32 of(glm::vec3 colour, float opacity = 1) {
    return ImGui::ColorConvertFloat4ToU32({colour.x, colour.y, colour.z, opacity});
}
}  // namespace ink

namespace text_size {
inline constexpr float small = 15;
inline constexpr float usual = 19;
inline constexpr float large = 38;
}  // namespace text_size

/// "3:07"
std::string clock_text(double seconds);

/// Flat drawing within one viewport, behind any menu. Its origin is the top left, and in a split screen its units
/// are smaller, so that the same layout fits.
class Canvas {
public:
    /// `viewport` is in pixels from the bottom left, and `gui_scale` is `Gui::scale`.
    Canvas(glm::ivec4 viewport, float gui_scale);

    [[nodiscard]] glm::vec2 size() const { return size_; }

    void box(glm::vec2 from, glm::vec2 to, ImU32 colour, float rounding = 6) const;
    void outline(glm::vec2 from, glm::vec2 to, ImU32 colour, float width, float rounding = 0) const;
    /// Filled from the left by `share`.
    void bar(glm::vec2 from, glm::vec2 to, float share, ImU32 colour) const;
    void line(glm::vec2 from, glm::vec2 to, ImU32 colour, float width) const;
    /// Angles go clockwise from the top. A whole turn makes a ring.
    void arc(glm::vec2 centre, float radius, float from_deg, float to_deg, ImU32 colour, float width) const;
    void dot(glm::vec2 centre, float radius, ImU32 colour) const;

    /// `anchor` runs from (0, 0) for the text's top left corner to (1, 1). Text is cut off at `most_width`.
    void text(glm::vec2 at, glm::vec2 anchor, const std::string& words, float size, ImU32 colour,
              float most_width = FLT_MAX) const;
    /// Text on a panel, wrapped to fit the canvas. Returns the panel's size.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers have no use for it
    glm::vec2 label(glm::vec2 at, glm::vec2 anchor, const std::string& words, float size = text_size::usual,
                    ImU32 colour = ink::white, ImU32 paper = ink::panel) const;

private:
    [[nodiscard]] ImVec2 on_screen(glm::vec2 point) const {
        return {corner_.x + point.x * unit_, corner_.y + point.y * unit_};
    }

    glm::vec2 corner_{};
    float unit_ = 1;
    glm::vec2 size_{};
    ImDrawList* list_;
};

}  // namespace footfall::client
