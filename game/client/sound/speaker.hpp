#pragma once

#include <memory>

#include "game/client/sound/soundscape.hpp"

namespace footfall::client {

/// Plays sounds through OpenAL. With no audio device it does nothing.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// When every source is busy, the oldest sound makes way.
    void play(const Sound& sound, float volume);

    [[nodiscard]] bool silent() const { return device_ == nullptr; }

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

}  // namespace footfall::client
