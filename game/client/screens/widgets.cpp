#include "game/client/screens/widgets.hpp"

#include "game/client/screens/canvas.hpp"

namespace footfall::client {
namespace {

constexpr float name_width = 170;

void coloured_paragraph(const std::string& text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

}  // namespace

Panel::Panel(const char* title, float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 8});
    ImGui::Begin(title, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
    ImGui::TextUnformatted(title);
    ImGui::PopFont();
}

Panel::~Panel() { ImGui::End(); }

void row(const char* name) {
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(name);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + name_width);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void paragraph(const std::string& text, bool muted) {
    coloured_paragraph(text, ImGui::GetColorU32(muted ? ImGuiCol_TextDisabled : ImGuiCol_Text));
}

void error_paragraph(const std::string& text) { coloured_paragraph(text, IM_COL32(255, 125, 110, 255)); }

void choose(const char* name, std::span<const std::string_view> choices, std::size_t& chosen) {
    constexpr float gap = 4;
    row(name);
    ImGui::PushID(name);
    const auto text_width = [](std::string_view text) {
        return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
    };
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const std::string_view choice : choices) spare -= text_width(choice) + gap;
    const std::size_t before = chosen;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) ImGui::SameLine(0, gap);
        const float width = text_width(choices[index]) + spare / static_cast<float>(choices.size());
        if (button(std::string(choices[index]).c_str(), width, index == before)) chosen = index;
    }
    ImGui::PopID();
}

bool button(const char* label, float width, bool primary) {
    if (primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, ink::accent);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 170, 90, 255));
        ImGui::PushStyleColor(ImGuiCol_Text, ink::dark);
    }
    const bool pressed = ImGui::Button(label, {width < 0 ? -FLT_MIN : width, 0});
    if (primary) ImGui::PopStyleColor(3);
    return pressed;
}

bool list_line(const std::string& text, bool selected) {
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(&text);
    const bool picked = ImGui::Selectable("", selected);
    ImGui::PopID();
    ImGui::SetCursorPos(start);
    ImGui::TextUnformatted(text.c_str());
    return picked;
}

}  // namespace footfall::client
