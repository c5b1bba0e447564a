#include "game/client/screens/start_screen.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "game/client/drawing/models.hpp"
#include "game/client/screens/canvas.hpp"
#include "game/client/screens/widgets.hpp"

namespace footfall::client {
namespace {

using namespace std::string_view_literals;

/// In characters, so that no name passes the recorder's limit in bytes.
constexpr std::size_t longest_name = 60;

/// Returns whether Enter was pressed in it.
bool name_field(const char* id, const char* hint, std::string& text) {
    ImGui::InputTextWithHint(id, hint, &text);
    text = fmt::format("{:.{}}", text, longest_name);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Enter));
}

void choose_game(Setup& setup, const StartFacts& facts) {
    row("Level");
    if (ImGui::BeginCombo("##level", setup.level.c_str())) {
        for (const std::string& level : facts.levels) {
            if (list_line(level, level == setup.level)) setup.level = level;
        }
        ImGui::EndCombo();
    }
    auto mode = static_cast<std::size_t>(setup.rules.mode);
    choose("Mode", std::array{"Deathmatch"sv, "Run"sv, "Waves"sv}, mode);
    setup.rules.mode = static_cast<sim::Mode>(mode);
    auto ruleset = static_cast<std::size_t>(setup.rules.ruleset);
    choose("Weapons", std::array{"Deck"sv, "Placed items"sv}, ruleset);
    setup.rules.ruleset = static_cast<sim::Ruleset>(ruleset);
    ImGui::BeginDisabled(setup.rules.mode == sim::Mode::deathmatch);
    row("Friendly fire");
    ImGui::Checkbox("##friendly", &setup.rules.friendly_fire);
    ImGui::EndDisabled();
    row("Bots");
    ImGui::SliderInt("##bots", &setup.bots, 0, 15, setup.bots == 0 ? "none" : "%d", ImGuiSliderFlags_AlwaysClamp);
    row("Round timer");
    auto minutes = static_cast<int>(std::ceil(setup.seconds.value_or(0) / 60));
    if (ImGui::SliderInt("##minutes", &minutes, 0, 30, minutes == 0 ? "none" : "%d min", ImGuiSliderFlags_AlwaysClamp))
        setup.seconds = minutes == 0 ? std::nullopt : std::optional(60.0 * minutes);
}

void pick_from_roster(std::string& tester, std::vector<std::string>& roster) {
    if (!ImGui::BeginCombo("##roster", nullptr, ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) return;
    if (roster.empty()) ImGui::TextDisabled("Names that you type are kept here.");
    for (const std::string& name : roster) {
        if (list_line(name, name == tester)) tester = name;
    }
    if (std::ranges::count(roster, tester) > 0) {
        ImGui::Separator();
        if (ImGui::Selectable("Forget this name")) std::erase(roster, std::exchange(tester, ""));
    }
    ImGui::EndCombo();
}

/// Returns whether Enter was pressed in a field.
bool choose_testers(Setup& setup, const StartFacts& facts, const Seats& seats, std::vector<std::string>& roster,
                    bool appearing) {
    std::size_t extra_people = setup.people - 1;
    choose("Players", std::array{"1"sv, "2"sv, "3"sv, "4"sv}, extra_people);
    setup.people = extra_people + 1;
    bool entered = false;
    for (std::size_t seat = 0; seat < setup.people; ++seat) {
        const bool has_pad = seat < seats.size() && seats.pad_of(seat);
        const std::array devices{"no pad yet", "pad", "keyboard", "keys, pad"};
        ImGui::PushID(static_cast<int>(seat));
        ImGui::PushStyleColor(ImGuiCol_Text, ink::of(seat_colour(seat)));
        row(fmt::format("Seat {}: {}", seat + 1, devices[(seat == 0 ? 2U : 0U) + (has_pad ? 1U : 0U)]).c_str());
        ImGui::PopStyleColor();
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 4);
        if (seat == 0 && appearing) ImGui::SetKeyboardFocusHere();
        entered = name_field("##tester", "Name or alias", setup.testers[seat]) || entered;
        ImGui::SameLine(0, 4);
        pick_from_roster(setup.testers[seat], roster);
        ImGui::PopID();
    }
    row("Build");
    return name_field("##build", facts.default_build.c_str(), setup.build) || entered;
}

std::string obstacle(const Setup& setup, const StartFacts& facts) {
    if (setup.rules.mode == sim::Mode::run && !facts.has_goal) return "A run needs a goal, and this level has none.";
    for (std::size_t seat = 1; seat < setup.people; ++seat) {
        const auto before = std::span(setup.testers).first(seat);
        if (!setup.testers[seat].empty() && std::ranges::count(before, setup.testers[seat]) > 0)
            return "Two seats have the same tester.";
    }
    return "";
}

}  // namespace

StartChoice start_screen(Setup& setup, const StartFacts& facts, const Seats& seats, std::vector<std::string>& roster) {
    const Panel panel("Footfall playtest", 1060);
    const bool appearing = ImGui::IsWindowAppearing();
    bool entered = false;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2(16, 8));
    if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        choose_game(setup, facts);
        ImGui::TableNextColumn();
        entered = choose_testers(setup, facts, seats, roster, appearing);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::Separator();
    paragraph(
        "This records the name typed here, where each player goes and looks, what they do in the game, and any notes "
        "and ratings that they leave. "
        "It records no voice, picture or screen, and sends nothing anywhere.");
    paragraph("Sessions are saved in " + facts.destination, false);
    const std::string why_not = obstacle(setup, facts);
    for (const std::string& error : {facts.error, why_not}) {
        if (!error.empty()) error_paragraph(error);
    }
    ImGui::Spacing();
    StartChoice choice = StartChoice::none;
    ImGui::BeginDisabled(!why_not.empty());
    if ((button("Start", 240, true) || entered) && why_not.empty()) choice = StartChoice::start;
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button("Settings", 140)) choice = StartChoice::settings;
    ImGui::SameLine();
    return button("Quit", 140) ? StartChoice::quit : choice;
}

}  // namespace footfall::client
