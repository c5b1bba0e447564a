#include "game/client/screens/settings_screen.hpp"

#include <imgui.h>

#include <algorithm>

#include "game/client/screens/widgets.hpp"

namespace footfall::client {
namespace {

using namespace std::string_view_literals;

void slider(const char* name, float& value, float least, float most, const char* format, ImGuiSliderFlags flags = 0) {
    row(name);
    ImGui::PushID(name);
    ImGui::SliderFloat("", &value, least, most, format, flags | ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopID();
}

void percent(const char* name, float& share, float most) {
    float value = share * 100;
    slider(name, value, 0, most, "%.0f%%");
    if (ImGui::IsItemEdited()) share = value / 100;
}

void tick(const char* name, bool& value, const char* note) {
    row(name);
    ImGui::PushID(name);
    ImGui::Checkbox(note, &value);
    ImGui::PopID();
}

void show_general(Settings& settings, bool silent) {
    slider("Mouse sensitivity", settings.mouse_sensitivity, least_sensitivity, most_sensitivity, "%.2f",
           ImGuiSliderFlags_Logarithmic);
    slider("Pad sensitivity", settings.pad_sensitivity, least_sensitivity, most_sensitivity, "%.2f",
           ImGuiSliderFlags_Logarithmic);
    percent("Pad dead zone", settings.dead_zone, 60);
    tick("Invert", settings.invert, "Push up to look down");
    tick("Raw mouse", settings.raw_mouse, "No acceleration from the system");
    ImGui::Separator();
    slider("Field of view", settings.field_of_view_deg, 60, 130, "%.0f\u00b0");
    auto quality = static_cast<std::size_t>(settings.quality);
    choose("Quality", std::array{"Low"sv, "Medium"sv, "High"sv}, quality);
    settings.quality = static_cast<Quality>(quality);
    tick("Reduced motion", settings.reduced_motion, "No bob, sway, tilt or widening");
    ImGui::Separator();
    percent("Volume", settings.volume, 100);
    if (silent) paragraph("There is no audio device, so the game is silent.");
}

std::optional<Button> button_down(const Devices& devices, bool on_pad) {
    for (const Button& button : on_pad ? pad_buttons() : keyboard_buttons()) {
        const auto code = static_cast<std::size_t>(button.code);
        const auto has_it = [&](const std::optional<Pad>& pad) { return pad && pad->buttons[code]; };
        if (on_pad ? std::ranges::any_of(devices.pads, has_it) : devices.keys[code]) return button;
    }
    return {};
}

}  // namespace

bool SettingsScreen::show(Settings& settings, const Devices& devices, bool back, bool silent) {
    const bool was_busy = listening_ || just_bound_;
    just_bound_ = just_bound_ && (button_down(devices, false) || button_down(devices, true));
    listen(settings.bindings, devices);
    const Panel panel("Settings", 660);
    ImGui::BeginDisabled(was_busy);
    if (ImGui::BeginTabBar("pages")) {
        if (ImGui::BeginTabItem("General")) {
            show_general(settings, silent);
            ImGui::EndTabItem();
        }
        if (ImGui::BeginTabItem("Controls")) {
            show_bindings(settings.bindings);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::Spacing();
    const bool done = button("Done", 160, true);
    ImGui::EndDisabled();
    return was_busy || (!done && !back);
}

void SettingsScreen::show_bindings(Bindings& bindings) {
    ImGui::BeginChild("list", {0, 420}, false, ImGuiWindowFlags_NavFlattened);
    for (std::size_t index = 0; index < action_count; ++index) {
        const auto action = static_cast<Action>(index);
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(info_of(action).label);
        for (const bool on_pad : {false, true}) {
            const bool waiting = listening_ && listening_->action == action && listening_->on_pad == on_pad;
            const std::string_view name = (on_pad ? bindings.pads : bindings.keys)[index].name;
            const std::string label(name.empty() ? "\u2013" : name);
            ImGui::SameLine(on_pad ? 410 : 230);
            ImGui::PushID(static_cast<int>(2 * index) + (on_pad ? 1 : 0));
            if (button(waiting ? "Press one" : label.c_str(), 170, waiting)) listening_ = {action, on_pad};
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    if (button("Restore the usual controls", 260)) bindings = {};
}

void SettingsScreen::listen(Bindings& bindings, const Devices& devices) {
    if (!listening_) return;
    const auto key = button_down(devices, false);
    const auto pad = button_down(devices, true);
    if (!listening_->armed || (!key && !pad)) {
        listening_->armed = !key && !pad;
        return;
    }
    // Esc, or a button of the other device, leaves it as it was.
    if (const auto chosen = listening_->on_pad ? pad : key; chosen && chosen->name != "Esc")
        Bindings::bind(listening_->on_pad ? bindings.pads : bindings.keys, listening_->action, *chosen);
    listening_.reset();
    just_bound_ = true;
}

}  // namespace footfall::client
