#include "engine/platform/audio_device.hpp"

#include <SDL.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

using rotofoot::audio::Frame;
using rotofoot::platform::AudioDevice;

namespace {

/// Chooses SDL's audio driver for as long as it lives. The disk driver writes to `file`.
class AudioDriver {
public:
    explicit AudioDriver(const char* name, const std::filesystem::path& file = {}) {
        SDL_setenv("SDL_AUDIODRIVER", name, 1);
        SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
    }
    AudioDriver(const AudioDriver&) = delete;
    AudioDriver& operator=(const AudioDriver&) = delete;
    ~AudioDriver() { SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); }
};

constexpr Frame steady_frame{0.25F, -0.5F};

struct SteadySource {
    int calls = 0;
    AudioDevice device{[this](std::span<Frame> out) {
        std::fill(out.begin(), out.end(), steady_frame);
        ++calls;
    }};

    int calls_so_far() {
        const std::scoped_lock lock(device);
        return calls;
    }

    bool reaches(int count) {
        for (int tries = 0; tries < 5000 && calls_so_far() < count; ++tries) SDL_Delay(2);
        return calls_so_far() >= count;
    }
};

}  // namespace

TEST_CASE("The audio device asks for sound only while it is not paused") {
    const AudioDriver driver("dummy");
    SteadySource source;
    REQUIRE(source.device.is_open());
    CHECK(source.device.failure().empty());
    SDL_Delay(50);
    CHECK(source.calls_so_far() == 0);

    source.device.set_paused(false);
    CHECK(source.reaches(2));

    source.device.set_paused(true);
    const int calls = source.calls_so_far();
    SDL_Delay(50);
    CHECK(source.calls_so_far() == calls);
}

TEST_CASE("What is rendered reaches the audio driver") {
    const rotofoot::test::TemporaryFolder folder;
    const AudioDriver driver("disk", folder.path() / "sound.raw");
    {
        SteadySource source;
        source.device.set_paused(false);
        REQUIRE(source.reaches(4));
    }
    std::ifstream file(folder.path() / "sound.raw", std::ios::binary);
    Frame frame;
    while (frame == Frame{} && file) file.read(reinterpret_cast<char*>(&frame), sizeof frame);
    CHECK(frame == steady_frame);
}

TEST_CASE("Without sound, the rest of SDL plays on") {
    const rotofoot::test::TemporaryFolder folder;
    // The first fails to start. The second starts, and then cannot open its file.
    const char* name = GENERATE("no-such-driver", "disk");
    const AudioDriver driver(name, folder.path() / "missing" / "sound.raw");
    REQUIRE(SDL_InitSubSystem(SDL_INIT_EVENTS) == 0);
    {
        SteadySource source;
        CHECK_FALSE(source.device.is_open());
        CHECK_THAT(source.device.failure(), mentions("without sound"));
        source.device.set_paused(false);
        CHECK(source.calls_so_far() == 0);
    }
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    CHECK(SDL_WasInit(SDL_INIT_EVENTS) != 0);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}
