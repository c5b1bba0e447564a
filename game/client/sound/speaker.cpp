#include "game/client/sound/speaker.hpp"

#include <al.h>
#include <alc.h>

#include <map>

namespace footfall::client {

struct Speaker::Device {
    /// Sounds this near are at full strength, and they fall off with distance beyond it.
    static constexpr float near_m = 5;

    std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device{alcOpenDevice(nullptr), alcCloseDevice};
    std::unique_ptr<ALCcontext, void (*)(ALCcontext*)> context{
        device ? alcCreateContext(device.get(), nullptr) : nullptr, alcDestroyContext};
    std::array<ALuint, 32> sources{};
    std::size_t next_source = 0;
    std::map<Voice, ALuint> buffers;
};

Speaker::Speaker() : device_(std::make_unique<Device>()) {
    if (!device_->context || alcMakeContextCurrent(device_->context.get()) != ALC_TRUE) {
        device_.reset();
        return;
    }
    alGenSources(static_cast<ALsizei>(device_->sources.size()), device_->sources.data());
    for (const ALuint source : device_->sources) alSourcef(source, AL_REFERENCE_DISTANCE, Device::near_m);
}

Speaker::~Speaker() {
    if (!device_) return;
    alDeleteSources(static_cast<ALsizei>(device_->sources.size()), device_->sources.data());
    for (const auto& [voice, buffer] : device_->buffers) alDeleteBuffers(1, &buffer);
    alcMakeContextCurrent(nullptr);
}

void Speaker::play(const Sound& sound, float volume) {
    if (!device_) return;
    const auto [buffer, is_new] = device_->buffers.try_emplace(sound.voice);
    if (is_new) {
        const std::vector<std::int16_t> samples = synthesise(sound.voice);
        alGenBuffers(1, &buffer->second);
        alBufferData(buffer->second, AL_FORMAT_MONO16, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), samples_per_sound_second);
    }
    const ALuint source = device_->sources[device_->next_source++ % device_->sources.size()];
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer->second));
    alSourcef(source, AL_GAIN, sound.gain * volume);
    alSource3f(source, AL_POSITION, sound.place.x, sound.place.y, sound.place.z);
    alSourcePlay(source);
}

}  // namespace footfall::client
