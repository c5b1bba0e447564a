#pragma once

#include <chrono>

#include "game/client/drawing/renderer.hpp"
#include "game/client/screens/gui.hpp"

namespace footfall::client {

/// The window and what draws in it, a frame at a time.
struct Display {
    explicit Display(const std::string& title) : window(title), gui(window) {}

    /// Reads the devices, and starts a frame of the GUI.
    void begin_frame(bool in_menu, const Settings& settings) {
        window.capture_mouse(!in_menu, settings.raw_mouse);
        devices = window.poll();
        const auto now = std::chrono::steady_clock::now();
        frame_s = std::chrono::duration<double>(now - frame_began).count();
        frame_began = now;
        pixels = window.pixels();
        gui.begin_frame(pixels, in_menu, devices);
    }

    void end_frame() {
        Gui::end_frame();
        window.show_frame();
    }

    /// So that time spent loading isn't taken for a frame.
    void restart_clock() { frame_began = std::chrono::steady_clock::now(); }

    [[nodiscard]] glm::ivec4 whole() const { return {0, 0, pixels.x, pixels.y}; }

    Window window;
    Gui gui;
    Renderer renderer;
    Devices devices;
    glm::ivec2 pixels{};
    double frame_s = 0;  ///< How long the last frame took.
    std::chrono::steady_clock::time_point frame_began = std::chrono::steady_clock::now();
};

}  // namespace footfall::client
