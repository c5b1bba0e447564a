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
constexpr double hint_s = 8;

// NOLINTNEXTLINE(modernize-avoid-c-arrays): its size comes from the file
constexpr unsigned char font_file[] = {
#include "hud_font.inc"
};

enum Font : std::uint8_t { small_font, large_font };

/// `anchor` runs from (0, 0) for the label's top left corner to (1, 1). Returns its width.
float draw_label(ImVec2 at, ImVec2 anchor, const std::string& text, Font size, ImU32 ink, ImU32 paper = panel) {
    const ImFont* const font = ImGui::GetIO().Fonts->Fonts[size];
    const ImVec2 letters = font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, text.c_str());
    const ImVec2 box(letters.x + 28, letters.y + 14);
    const ImVec2 corner(std::round(at.x - anchor.x * box.x), std::round(at.y - anchor.y * box.y));
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(corner, {corner.x + box.x, corner.y + box.y}, paper, 6);
    list.AddText(font, font->FontSize, {corner.x + 14, corner.y + 7}, ink, text.c_str());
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
    if (state.time_s < hint_s) {
        draw_label({screen.x / 2, screen.y - 4 * margin}, {0.5F, 1},
                   "W A S D  run      Mouse  look      Space  jump      Click  fire      Esc  quit", small_font, white);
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
    const ImVec2 centre(std::round(screen.x / 2), std::round(screen.y / 2));
    const float tint = state.player->alive() ? 0.3F * state.pain : 0.4F;
    ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, screen,
                                                  ImGui::ColorConvertFloat4ToU32({0.6F, 0.03F, 0, tint}));
    if (state.player->alive()) {
        draw_crosshair(centre, state.hit_someone ? red : white);
    } else {
        draw_label(centre, {0.5F, 0.5F}, state.death_message, large_font, white);
    }
    draw_health(screen, state);
    draw_weapons(screen, state.player->weapon);
    draw_status(screen, state);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace footfall::client
