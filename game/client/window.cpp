#include "game/client/window.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>

namespace footfall::client {

Window::Window(const std::string& title) {
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        handle_ = glfwCreateWindow(1280, 720, title.c_str(), nullptr, nullptr);
    }
    if (handle_ == nullptr) {
        const char* description = nullptr;
        glfwGetError(&description);
        const std::string cause = description != nullptr ? description : "no reason given";
        glfwTerminate();
        throw std::runtime_error("can't open an OpenGL 3.3 window (" + cause + "); --headless plays without one");
    }
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
}

Window::~Window() { glfwTerminate(); }

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

}  // namespace footfall::client
