#pragma once

#include "game/client/window.hpp"

namespace footfall::client {

/// Dear ImGui, with our font and look. Its screens are laid out for 720 lines, and scale with the window.
/// It must not outlive the window.
class Gui {
public:
    explicit Gui(const Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Only `in_menu` does it take the mouse, the keys and the pads.
    void begin_frame(glm::ivec2 pixels, bool in_menu, const Devices& devices);
    static void end_frame();

    /// Pixels to one unit of the layout.
    [[nodiscard]] float scale() const { return scale_; }

private:
    float scale_ = 1;
};

}  // namespace footfall::client
