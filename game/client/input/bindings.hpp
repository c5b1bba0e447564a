#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace footfall::client {

enum class Action : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    sprint,
    crouch,
    dash,
    lean_left,
    lean_right,
    fire,
    aim,
    swap,
    draw,
    restart,
    view,
    scores,
    slower_look,
    faster_look,
    note_confused,
    note_too_hard,
    note_bug,
    note_fun,
    note_words,
    pause
};
inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::pause) + 1;

/// A key, a mouse button or a pad button, by its name in the settings file. Empty for none.
struct Button {
    std::string_view name;
    int code = -1;
};

struct ActionInfo {
    std::string_view id;  ///< In the settings file.
    const char* label = "";
    std::string_view usual_key;
    std::string_view usual_pad;
};

const ActionInfo& info_of(Action action);

/// Mouse buttons have GLFW's codes, which are below those of its keys.
std::span<const Button> keyboard_buttons();

/// GLFW's pad buttons, and after them the two triggers.
std::span<const Button> pad_buttons();
inline constexpr std::size_t pad_button_count = 17;

std::optional<Button> find_button(std::span<const Button> buttons, std::string_view name);

struct Bindings {
    Bindings();

    /// An action that had the button gets this one's old button, so that no button does two things.
    static void bind(std::array<Button, action_count>& table, Action action, Button button);

    [[nodiscard]] Button key(Action action) const { return keys[static_cast<std::size_t>(action)]; }
    [[nodiscard]] Button pad(Action action) const { return pads[static_cast<std::size_t>(action)]; }

    std::array<Button, action_count> keys;
    std::array<Button, action_count> pads;
};

}  // namespace footfall::client
