#pragma once

#include <QIcon>

namespace footfall::desktop {

enum class Icon : std::uint8_t {
    open,
    save,
    undo,
    redo,
    pan,
    rectangle,
    lasso,
    fit,
    play,
    pause,
    stop,
    bots,
    close,
    report,
    eye,
    pin,
    arrow,
    caption,
    erase
};

/// A line drawing in the palette's colour for text, sharp at any size and in either theme.
QIcon icon_of(Icon icon);

}  // namespace footfall::desktop
