#pragma once

#include <QIcon>

namespace footfall::desktop {

enum class Icon : std::uint8_t { open, save, undo, redo, pan, rectangle, lasso, fit, play, pause, stop, bots, close };

/// A line drawing in the palette's colour for text, sharp at any size and in either theme.
QIcon icon_of(Icon icon);

/// The program's own.
QIcon application_icon();

}  // namespace footfall::desktop
