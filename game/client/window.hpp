#pragma once

#include <string>

#include "game/client/input/devices.hpp"

struct GLFWwindow;

namespace footfall::client {

/// The one window, with an OpenGL 3.3 context current on the thread that made it.
class Window {
public:
    /// Throws if there is no display, or no OpenGL 3.3.
    explicit Window(const std::string& title);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in the window's events.
    Devices poll();

    /// Hides the pointer and keeps it in the window, or frees it for a menu.
    void capture_mouse(bool captured, bool raw);
    void set_title(const std::string& title);
    void show_frame();

    [[nodiscard]] bool closed() const;
    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    [[nodiscard]] glm::ivec2 pixels() const;

private:
    void note_button(int code, int action);

    GLFWwindow* handle_ = nullptr;
    std::bitset<key_codes> down_;
    std::bitset<key_codes> tapped_;
    int wheel_ = 0;
    bool captured_ = false;
    std::optional<glm::dvec2> cursor_;
};

}  // namespace footfall::client
