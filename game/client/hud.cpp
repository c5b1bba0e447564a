#include "game/client/hud.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>
#include <imgui.h>

namespace footfall::client {
namespace {

constexpr ImU32 white = IM_COL32(255, 255, 255, 255);
constexpr ImU32 muted = IM_COL32(200, 206, 216, 255);
constexpr ImU32 red = IM_COL32(240, 70, 60, 255);
constexpr ImU32 panel = IM_COL32(16, 20, 28, 170);
constexpr float margin = 24;
constexpr float wrap_width = 1100;
constexpr double hint_s = 8;

constexpr unsigned char font_file[] = {
#include "hud_font.inc"
};

enum Font : std::uint8_t { small_font, large_font };

/// `anchor` runs from (0, 0) for the label's top left corner to (1, 1). Returns its width.
float draw_label(ImVec2 at, ImVec2 anchor, const std::string& text, Font size, ImU32 ink, ImU32 paper = panel) {
    const ImFont* const font = ImGui::GetIO().Fonts->Fonts[size];
    const ImVec2 letters = font->CalcTextSizeA(font->FontSize, FLT_MAX, wrap_width, text.c_str());
    const ImVec2 box(letters.x + 28, letters.y + 14);
    const ImVec2 corner(std::round(at.x - anchor.x * box.x), std::round(at.y - anchor.y * box.y));
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(corner, {corner.x + box.x, corner.y + box.y}, paper, 6);
    list.AddText(font, font->FontSize, {corner.x + 14, corner.y + 7}, ink, text.c_str(), nullptr, wrap_width);
    return box.x;
}

void draw_crosshair(ImVec2 centre, ImU32 colour) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    for (const ImVec2 arm : {ImVec2(1, 0), ImVec2(-1, 0), ImVec2(0, 1), ImVec2(0, -1)}) {
        const ImVec2 from(centre.x + 5 * arm.x, centre.y + 5 * arm.y);
        const ImVec2 to(centre.x + 12 * arm.x, centre.y + 12 * arm.y);
        list.AddLine(from, to, panel, 4);
        list.AddLine(from, to, colour, 2);
    }
}

void draw_health(ImVec2 screen, const HudState& state) {
    const ImU32 colour = state.health_share < 0.3F ? red : white;
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float bottom = screen.y - margin;
    list.AddRectFilled({margin, bottom - 10}, {margin + 200, bottom}, panel, 5);
    list.AddRectFilled({margin, bottom - 10}, {margin + 200 * state.health_share, bottom}, colour, 5);
    draw_label({margin, bottom - 16}, {0, 1}, fmt::format("{:.0f}", std::ceil(state.player->health)), large_font,
               colour);
}

void draw_speed(ImVec2 screen, const HudState& state) {
    const sim::Runner& runner = state.player->runner;
    const ImVec2 corner(margin + 216, screen.y - margin);
    const float width = draw_label(corner, {0, 1}, fmt::format("{:.1f} m/s", glm::length(runner.body.level_velocity())),
                                   small_font, muted);
    if (!state.dash_ready) return;
    const bool ready = *state.dash_ready;
    draw_label({corner.x + std::max(width, 104.0F) + 6, corner.y}, {0, 1}, "F  dash", small_font,
               ready ? IM_COL32(16, 20, 28, 255) : muted, ready ? white : panel);
}

void draw_tint(ImVec2 screen, ImVec4 colour) {
    ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, screen, ImGui::ColorConvertFloat4ToU32(colour));
}

void draw_weapons(ImVec2 screen, std::size_t held) {
    float right = screen.x - margin;
    for (std::size_t weapon = sim::weapons.size(); weapon-- > 0;) {
        const bool chosen = weapon == held;
        right -= 6 + draw_label({right, screen.y - margin}, {1, 1},
                                fmt::format("{}  {}", weapon + 1, sim::weapons[weapon].name), small_font,
                                chosen ? IM_COL32(16, 20, 28, 255) : muted, chosen ? white : panel);
    }
}

void draw_status(ImVec2 screen, const HudState& state) {
    const auto seconds = static_cast<std::int64_t>(state.time_s);
    if (state.recording_fails) {
        draw_label({margin, margin}, {0, 0}, "NOT RECORDING: the session file can't be written", small_font, white,
                   red);
    } else {
        draw_label({margin, margin}, {0, 0}, fmt::format("     Recording  {}:{:02}", seconds / 60, seconds % 60),
                   small_font, white);
        ImGui::GetForegroundDrawList()->AddCircleFilled({margin + 19, margin + 17}, 5, red);
    }
    draw_label({screen.x - margin, margin}, {1, 0},
               fmt::format("Kills {}    Deaths {}", state.player->kills, state.player->deaths), small_font, white);
    if (!state.notice.empty()) {
        draw_label({screen.x / 2, margin + 44}, {0.5F, 0}, state.notice, small_font, white);
    } else if (state.time_s < hint_s) {
        draw_label({screen.x / 2, margin + 44}, {0.5F, 0}, state.hint, small_font, white);
    }
}

}  // namespace

Hud::Hud() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    ImFontConfig borrowed;
    borrowed.FontDataOwnedByAtlas = false;
    borrowed.OversampleV = 2;
    for (const float pixels : {20.0F, 40.0F}) {
        // NOLINTNEXTLINE(*-const-cast): a borrowed font is only read
        io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(font_file), sizeof font_file, pixels, &borrowed);
    }
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Hud::~Hud() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Hud::draw(const HudState& state, glm::ivec2 pixels) {
    if (pixels.x <= 0 || pixels.y <= 0) return;
    // The layout is for 720 lines, and grows with a larger window.
    const float scale = std::max(1.0F, static_cast<float>(pixels.y) / 720);
    const ImVec2 screen(static_cast<float>(pixels.x) / scale, static_cast<float>(pixels.y) / scale);
    ImGui::GetIO().DisplaySize = screen;
    ImGui::GetIO().DisplayFramebufferScale = {scale, scale};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    const auto middle = [&](float down) { return ImVec2(std::round(screen.x / 2), std::round(screen.y * down)); };
    if (state.under_water) draw_tint(screen, {0.08F, 0.30F, 0.45F, 0.45F});
    draw_tint(screen, {0.6F, 0.03F, 0, state.player->alive() ? 0.3F * state.pain : 0.4F});
    if (state.divider_down) {
        const float y = middle(*state.divider_down).y;
        ImGui::GetForegroundDrawList()->AddLine({0, y}, {screen.x, y}, IM_COL32(16, 20, 28, 255), 4);
    }
    if (!state.player->in_play()) {
        draw_label(middle(0.4F), {0.5F, 0.5F}, state.headline, large_font, white);
    } else if (state.crosshair_down) {
        draw_crosshair(middle(*state.crosshair_down), state.hit_someone ? red : white);
    }
    draw_health(screen, state);
    draw_speed(screen, state);
    draw_weapons(screen, state.player->weapon);
    draw_status(screen, state);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace footfall::client
