#pragma once

#include <span>
#include <string>
#include <string_view>

/// The few controls that the menus are made of. Users' text is never taken as a label or a format.
namespace footfall::client {

/// A panel in the middle of the window, as tall as what is put in it while this lives.
class Panel {
public:
    Panel(const char* title, float width);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();
};

/// Names the control that comes next, in a column of its own.
void row(const char* name);

void paragraph(const std::string& text, bool muted = true);
void error_paragraph(const std::string& text);

/// A row of buttons, one of them chosen.
void choose(const char* name, std::span<const std::string_view> choices, std::size_t& chosen);

/// With no width it fills the row.
bool button(const char* label, float width = -1, bool primary = false);

/// A line of a list, with any text.
bool list_line(const std::string& text, bool selected);

}  // namespace footfall::client
