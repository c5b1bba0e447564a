#pragma once

#include <bitset>
#include <glm/vec2.hpp>
#include <optional>

#include "game/client/input/bindings.hpp"

namespace footfall::client {

inline constexpr std::size_t most_pads = 16;
inline constexpr std::size_t key_codes = 512;

struct Pad {
    glm::vec2 left_stick{};  ///< Right and up, each from -1 to 1.
    glm::vec2 right_stick{};
    std::bitset<pad_button_count> buttons;
};

/// The keyboard, the mouse and the pads in one frame. The window reads it, or a test makes it up.
struct Devices {
    std::bitset<key_codes> keys;  ///< With the mouse's buttons. One that was down for any of the frame is down.
    glm::vec2 mouse{};            ///< Pixels moved, right and up.
    int wheel = 0;
    std::array<std::optional<Pad>, most_pads> pads;
    bool focused = true;
};

}  // namespace footfall::client
