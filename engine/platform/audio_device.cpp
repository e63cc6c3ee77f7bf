#include "engine/platform/audio_device.hpp"

#include <SDL.h>

#include <utility>

namespace rotofoot::platform {
namespace {

/// 21 ms: short enough for a kick to be heard as it is seen, long enough to wake the thread seldom.
constexpr Uint16 audio_buffer_frames = 1024;

void SDLCALL fill_audio_buffer(void* render, Uint8* bytes, int size) {
    static_assert(sizeof(audio::Frame) == 2 * sizeof(float));
    const std::span frames(reinterpret_cast<audio::Frame*>(bytes),
                           static_cast<std::size_t>(size) / sizeof(audio::Frame));
    (*static_cast<AudioDevice::Render*>(render))(frames);
}

std::string audio_failure() {
    return std::string("Playing without sound: ") + SDL_GetError();
}

}  // namespace

AudioDevice::AudioDevice(Render render) : render_(std::move(render)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        failure_ = audio_failure();
        return;
    }
    SDL_AudioSpec wanted{};
    wanted.freq = audio::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = audio_buffer_frames;
    wanted.callback = fill_audio_buffer;
    wanted.userdata = &render_;
    // SDL converts the format and the rate if it must; any buffer length suits `render`.
    SDL_AudioSpec obtained{};
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &obtained, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    if (!is_open()) {
        failure_ = audio_failure();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

AudioDevice::~AudioDevice() {
    if (!is_open()) return;
    SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::set_paused(bool paused) {
    if (is_open() && paused != paused_) SDL_PauseAudioDevice(id_, paused ? 1 : 0);
    paused_ = paused;
}

void AudioDevice::lock() const {
    if (is_open()) SDL_LockAudioDevice(id_);
}

void AudioDevice::unlock() const {
    if (is_open()) SDL_UnlockAudioDevice(id_);
}

}  // namespace rotofoot::platform
