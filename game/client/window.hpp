#pragma once

#include <glm/vec2.hpp>
#include <string>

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

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }
    [[nodiscard]] glm::ivec2 pixels() const;

private:
    GLFWwindow* handle_ = nullptr;
};

}  // namespace footfall::client
