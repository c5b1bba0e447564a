#include "game/client/input/bindings.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>
#include <vector>

namespace footfall::client {
namespace {

constexpr std::array<ActionInfo, action_count> actions{{
    {"forward", "Forward", "W", ""},
    {"back", "Back", "S", ""},
    {"left", "Left", "A", ""},
    {"right", "Right", "D", ""},
    {"jump", "Jump", "Space", "South"},
    {"sprint", "Sprint", "Shift", "Left stick"},
    {"crouch", "Crouch and slide", "C", "East"},
    {"dash", "Dash", "F", "Left bumper"},
    {"lean_left", "Lean left", "Q", ""},
    {"lean_right", "Lean right", "E", ""},
    {"fire", "Fire", "Left mouse", "Right trigger"},
    {"aim", "Aim down sights", "Right mouse", "Left trigger"},
    {"swap", "Swap weapon", "X", "West"},
    {"draw", "Draw a card", "R", "North"},
    {"restart", "Respawn when trapped", "K", "Right bumper"},
    {"view", "Change view", "V", "Right stick"},
    {"scores", "Scores", "Tab", "Back"},
    {"slower_look", "Lower sensitivity", "[", ""},
    {"faster_look", "Raise sensitivity", "]", ""},
    {"note_confused", "Note: confused", "F1", "D-pad left"},
    {"note_too_hard", "Note: too hard", "F2", "D-pad down"},
    {"note_bug", "Note: bug", "F3", "D-pad right"},
    {"note_fun", "Note: fun", "F4", "D-pad up"},
    {"note_words", "Add words to a note", "Enter", ""},
    {"pause", "Pause", "Esc", "Start"},
}};

constexpr auto named_keys = std::to_array<Button>({
    {"Left mouse", GLFW_MOUSE_BUTTON_1},
    {"Right mouse", GLFW_MOUSE_BUTTON_2},
    {"Middle mouse", GLFW_MOUSE_BUTTON_3},
    {"Mouse 4", GLFW_MOUSE_BUTTON_4},
    {"Mouse 5", GLFW_MOUSE_BUTTON_5},
    {"Space", GLFW_KEY_SPACE},
    {"Esc", GLFW_KEY_ESCAPE},
    {"Enter", GLFW_KEY_ENTER},
    {"Tab", GLFW_KEY_TAB},
    {"Backspace", GLFW_KEY_BACKSPACE},
    {"Insert", GLFW_KEY_INSERT},
    {"Delete", GLFW_KEY_DELETE},
    {"Right", GLFW_KEY_RIGHT},
    {"Left", GLFW_KEY_LEFT},
    {"Down", GLFW_KEY_DOWN},
    {"Up", GLFW_KEY_UP},
    {"Page Up", GLFW_KEY_PAGE_UP},
    {"Page Down", GLFW_KEY_PAGE_DOWN},
    {"Home", GLFW_KEY_HOME},
    {"End", GLFW_KEY_END},
    {"Caps Lock", GLFW_KEY_CAPS_LOCK},
    {"Shift", GLFW_KEY_LEFT_SHIFT},
    {"Ctrl", GLFW_KEY_LEFT_CONTROL},
    {"Alt", GLFW_KEY_LEFT_ALT},
    {"Right Shift", GLFW_KEY_RIGHT_SHIFT},
    {"Right Ctrl", GLFW_KEY_RIGHT_CONTROL},
    {"Right Alt", GLFW_KEY_RIGHT_ALT},
    {"F1", GLFW_KEY_F1},
    {"F2", GLFW_KEY_F2},
    {"F3", GLFW_KEY_F3},
    {"F4", GLFW_KEY_F4},
    {"F5", GLFW_KEY_F5},
    {"F6", GLFW_KEY_F6},
    {"F7", GLFW_KEY_F7},
    {"F8", GLFW_KEY_F8},
    {"F9", GLFW_KEY_F9},
    {"F10", GLFW_KEY_F10},
    {"F11", GLFW_KEY_F11},
    {"F12", GLFW_KEY_F12},
});

/// GLFW numbers these keys by their letters on a US keyboard, wherever they are on this one.
constexpr std::string_view printed_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`";

constexpr std::array<Button, pad_button_count> pad_names{{
    {"South", 0},
    {"East", 1},
    {"West", 2},
    {"North", 3},
    {"Left bumper", 4},
    {"Right bumper", 5},
    {"Back", 6},
    {"Start", 7},
    {"Guide", 8},
    {"Left stick", 9},
    {"Right stick", 10},
    {"D-pad up", 11},
    {"D-pad right", 12},
    {"D-pad down", 13},
    {"D-pad left", 14},
    {"Left trigger", 15},
    {"Right trigger", 16},
}};
static_assert(pad_names[GLFW_GAMEPAD_BUTTON_LAST].name == "D-pad left" &&
              pad_names[GLFW_GAMEPAD_BUTTON_Y].name == "North");

}  // namespace

const ActionInfo& info_of(Action action) { return actions[static_cast<std::size_t>(action)]; }

std::span<const Button> keyboard_buttons() {
    static const std::vector<Button> all = [] {
        std::vector<Button> buttons(named_keys.begin(), named_keys.end());
        buttons.reserve(buttons.size() + printed_keys.size());
        for (const char& letter : printed_keys) buttons.push_back({{&letter, 1}, letter});
        return buttons;
    }();
    return all;
}

std::span<const Button> pad_buttons() { return pad_names; }

std::optional<Button> find_button(std::span<const Button> buttons, std::string_view name) {
    if (name.empty()) return Button();
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    const auto found = std::ranges::find_if(
        buttons, [&](const Button& button) { return std::ranges::equal(button.name, name, {}, lower, lower); });
    return found == buttons.end() ? std::nullopt : std::optional(*found);
}

Bindings::Bindings() {
    for (std::size_t action = 0; action < action_count; ++action) {
        keys[action] = find_button(keyboard_buttons(), actions[action].usual_key).value_or(Button());
        pads[action] = find_button(pad_buttons(), actions[action].usual_pad).value_or(Button());
    }
}

void Bindings::bind(std::array<Button, action_count>& table, Action action, Button button) {
    Button& own = table[static_cast<std::size_t>(action)];
    if (auto* const other = std::ranges::find(table, button.code, &Button::code); other != table.end()) *other = own;
    own = button;
}

}  // namespace footfall::client
