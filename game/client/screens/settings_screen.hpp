#pragma once

#include "game/client/input/devices.hpp"
#include "game/client/settings.hpp"

namespace footfall::client {

class SettingsScreen {
public:
    /// Draws one frame of it. Returns false once it has been closed. `back` is a press of the pause button.
    bool show(Settings& settings, const Devices& devices, bool back, bool silent);

private:
    /// A binding that is waiting for its new button.
    struct Listening {
        Action action = Action::forward;
        bool on_pad = false;
        bool armed = false;  ///< The press that chose it has been let go.
    };

    void show_bindings(Bindings& bindings);
    void listen(Bindings& bindings, const Devices& devices);

    std::optional<Listening> listening_;
    bool just_bound_ = false;  ///< The new button is still down, and mustn't press anything else.
};

}  // namespace footfall::client
