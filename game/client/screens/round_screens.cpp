#include "game/client/screens/round_screens.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "game/client/drawing/models.hpp"
#include "game/client/screens/canvas.hpp"
#include "game/client/screens/widgets.hpp"

namespace footfall::client {
namespace {

/// In characters, so that no note passes the recorder's limit in bytes.
constexpr std::size_t longest_note = 1000;

struct Question {
    const char* text;
    const char* ends;
};
constexpr std::array<Question, rating_names.size()> questions{{{"How much fun was it?", "1 dull, 5 great"},
                                                               {"How hard was it?", "1 easy, 5 very hard"},
                                                               {"Did you know where to go?", "1 never, 5 always"}}};

/// GLFW numbers a letter's key by its capital.
bool key_pressed(char letter) { return ImGui::IsKeyPressed(letter, false); }

bool enter_pressed() { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false); }

void rate(std::optional<int>& rating) {
    for (int value = 1; value <= 5; ++value) {
        if (value > 1) ImGui::SameLine(0, 4);
        if (button(std::to_string(value).c_str(), 42, rating == value))
            rating = rating == value ? std::nullopt : std::optional(value);
    }
}

}  // namespace

PauseChoice pause_screen(const std::string& reason) {
    const Panel panel("Paused", 400);
    paragraph(reason.empty() ? "Nothing is recorded during a pause." : reason);
    ImGui::Spacing();
    PauseChoice choice = PauseChoice::none;
    if (button("Resume", -1, true)) choice = PauseChoice::resume;
    ImGui::SetItemDefaultFocus();
    if (button("Next tester  (N)") || key_pressed('N')) choice = PauseChoice::next_tester;
    if (button("Give up  (G)") || key_pressed('G')) choice = PauseChoice::give_up;
    if (button("Settings")) choice = PauseChoice::settings;
    if (button("Quit  (Ctrl+Q)") || (key_pressed('Q') && ImGui::GetIO().KeyCtrl)) choice = PauseChoice::quit;
    return choice;
}

bool note_screen(const std::string& category, std::string& text) {
    const Panel panel("Your note", 660);
    paragraph(fmt::format("Marked \"{}\". What happened? Enter goes back to the game.", category));
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered = ImGui::InputText("##words", &text, ImGuiInputTextFlags_EnterReturnsTrue);
    text = fmt::format("{:.{}}", text, longest_note);
    return entered;
}

bool ratings_screen(const char* title, std::span<const std::string> names, std::span<const std::string> results,
                    std::span<Ratings> ratings) {
    const Panel panel(title, 1060);
    const bool appearing = ImGui::IsWindowAppearing();
    paragraph("Three quick questions. Skip any that you like.");
    if (ImGui::BeginTable("ratings", 1 + questions.size(), ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        for (const Question& question : questions) {
            ImGui::TableNextColumn();
            paragraph(question.text, false);
            paragraph(question.ends);
        }
        for (std::size_t seat = 0; seat < ratings.size(); ++seat) {
            ImGui::TableNextRow(0, 62);
            ImGui::TableNextColumn();
            ImGui::PushStyleColor(ImGuiCol_Text, ink::of(seat_colour(seat)));
            ImGui::TextUnformatted(names[seat].c_str());
            ImGui::PopStyleColor();
            paragraph(results[seat]);
            for (std::optional<int>& rating : ratings[seat]) {
                ImGui::TableNextColumn();
                ImGui::PushID(&rating);
                rate(rating);
                ImGui::PopID();
            }
        }
        ImGui::EndTable();
    }
    const bool done = button("Save and go on  (Enter)", 280, true);
    ImGui::SetItemDefaultFocus();
    return done || (enter_pressed() && !appearing);
}

void waiting_screen(const std::string& what) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const Canvas canvas(glm::vec4(0, 0, screen.x, screen.y), 1);
    canvas.label(canvas.size() / 2.0F, glm::vec2(0.5F), what, 24);
}

}  // namespace footfall::client
