#include "game/client/window.hpp"

#include <GLFW/glfw3.h>

#include <stdexcept>
#include <utility>

namespace footfall::client {
namespace {

static_assert(GLFW_KEY_LAST < key_codes && GLFW_JOYSTICK_LAST < most_pads);

Window& owner_of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

std::optional<Pad> read_pad(int joystick) {
    GLFWgamepadstate state{};
    if (glfwGetGamepadState(joystick, &state) != GLFW_TRUE) return {};
    Pad pad{{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], -state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
            {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
            {}};
    for (std::size_t button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button)
        pad.buttons[button] = state.buttons[button] == GLFW_PRESS;
    // A trigger rests at -1.
    pad.buttons[pad_button_count - 2] = state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0.1F;
    pad.buttons[pad_button_count - 1] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0.1F;
    return pad;
}

}  // namespace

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
    glfwSetWindowSizeLimits(handle_, 640, 360, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* window, int key, int /*scancode*/, int action, int /*modifiers*/) {
        owner_of(window).note_button(key, action);
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
        owner_of(window).note_button(button, action);
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* window, double /*across*/, double up) {
        owner_of(window).wheel_ += static_cast<int>(up);
    });
    // GLFW's own list of pads dates from its release, and this is where SDL's tools put newer ones.
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the game never sets a variable
    if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG")) glfwUpdateGamepadMappings(mappings);
}

void Window::note_button(int code, int action) {
    if (code < 0) return;
    down_[static_cast<std::size_t>(code)] = action != GLFW_RELEASE;
    if (action == GLFW_PRESS) tapped_.set(static_cast<std::size_t>(code));
}

Devices Window::poll() {
    glfwPollEvents();
    Devices devices{.keys = down_ | std::exchange(tapped_, {}),
                    .wheel = std::exchange(wheel_, 0),
                    .focused = glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == GLFW_TRUE};
    glm::dvec2 cursor{};
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    if (cursor_) devices.mouse = glm::vec2(cursor.x - cursor_->x, cursor_->y - cursor.y);
    cursor_ = cursor;
    for (std::size_t pad = 0; pad < most_pads; ++pad) devices.pads[pad] = read_pad(static_cast<int>(pad));
    return devices;
}

void Window::capture_mouse(bool captured, bool raw) {
    if (std::exchange(captured_, captured) == captured) return;
    glfwSetInputMode(handle_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE)
        glfwSetInputMode(handle_, GLFW_RAW_MOUSE_MOTION, captured && raw ? GLFW_TRUE : GLFW_FALSE);
    cursor_.reset();
}

void Window::set_title(const std::string& title) { glfwSetWindowTitle(handle_, title.c_str()); }

void Window::show_frame() { glfwSwapBuffers(handle_); }

bool Window::closed() const { return glfwWindowShouldClose(handle_) == GLFW_TRUE; }

Window::~Window() { glfwTerminate(); }

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

}  // namespace footfall::client
