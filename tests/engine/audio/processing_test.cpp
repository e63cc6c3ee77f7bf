#include "engine/audio/choir.hpp"
#include "engine/audio/echo.hpp"
#include "engine/audio/limiter.hpp"
#include "engine/audio/resample.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/waves.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/listening.hpp"

using namespace rotofoot::audio;
using namespace rotofoot::test;

namespace {

template <typename NextBlock>
Samples gather(int blocks, NextBlock next_block) {
    Samples samples;
    for (int n = 0; n < blocks; ++n) {
        const Block block = next_block(n);
        samples.insert(samples.end(), block.begin(), block.end());
    }
    return samples;
}

Block sine_block(int n, float hz, float amplitude) {
    Block block;
    Phase time = static_cast<Phase>(n) * block_frames;
    for (float& sample : block) sample = amplitude * sine(phase_step(hz, sample_rate) * time++);
    return block;
}

}  // namespace

TEST_CASE("The limiter holds any burst under its ceiling") {
    Limiter limiter;
    std::uint32_t random = 7;
    const Samples heard = gather(2000, [&](int) {
        const float level = noise(random) > 0.97F ? random_between(random, 1, 50) : 0.3F;
        Stereo<Block> block;
        for (float& sample : block.right) sample = level * noise(random);
        return limiter.next(block).right;
    });
    CHECK(peak(heard) == Approx(Limiter::ceiling).margin(1e-5));
}

TEST_CASE("The limiter turns a loud sound down without distorting it, and leaves a quiet one alone") {
    const float amplitude = GENERATE(0.5F, 4.0F);
    Limiter limiter;
    const Samples heard =
        gather(300, [&](int n) { return limiter.next({sine_block(n, 300, amplitude)}).left; });
    const auto settled = between(heard, 0.1, 0.3);
    CHECK(amplitude_at(settled, 300) == Approx(std::min(amplitude, Limiter::ceiling)).epsilon(0.02));
    CHECK(amplitude_at(settled, 900) < 0.005);
}

TEST_CASE("The limiter removes a constant offset") {
    Limiter limiter;
    Stereo<Block> offset;
    offset.left.fill(0.5F);
    const Samples heard = gather(400, [&](int) { return limiter.next(offset).left; });
    CHECK(peak(between(heard, 0.3, 0.4)) < 1e-4F);
}

TEST_CASE("A fader moves at its own pace and arrives exactly") {
    Fader fader(0.01F, 0.1F);
    fader.aim(1);
    CHECK(fader.next().to == Approx(0.1));
    for (int n = 0; n < 10; ++n) fader.next();
    fader.aim(0);
    const Ramp falling = fader.next();
    CHECK(falling.from == 1);
    CHECK(falling.to == Approx(0.99));
    CHECK_FALSE(fader.closed());
    for (int n = 0; n < 100; ++n) fader.next();
    CHECK(fader.closed());
}

TEST_CASE("A sound survives the slow rate without gaining images") {
    Upsampler upsampler;
    const Samples heard =
        gather(200, [&](int n) { return upsampler.next(downsample(sine_block(n, 2000, 1))); });
    CHECK(amplitude_at(heard, 2000) == Approx(1).epsilon(0.04));
    CHECK(amplitude_at(heard, slow_rate - 2000) < 0.003);
    CHECK(amplitude_at(heard, slow_rate + 2000) < 0.003);
}

TEST_CASE("Reverberation dies away in the time asked for") {
    Reverb reverb(1);
    Upsampler upsampler;
    const Samples heard = gather(1200, [&](int n) {
        const SlowBlock burst = downsample(sine_block(n, 400, n < 10 ? 1 : 0));
        return upsampler.next(reverb.reflect({burst, burst}).left);
    });
    CHECK(decibels(between(heard, 0.3, 0.7)) - decibels(between(heard, 0.8, 1.2)) == Approx(30).margin(3));
}

TEST_CASE("An echo crosses from left to right") {
    Echo echo(10, 0.5F);
    for (int n = 0; n < 40; ++n) {
        Bus bus;
        if (n == 0) bus.send[5] = 1;
        echo.repeat(bus);
        CHECK(bus.direct.left[5] == (n == 10 ? 1.0F : n == 30 ? 0.25F : 0.0F));
        CHECK(bus.direct.right[5] == (n == 20 ? 0.5F : 0.0F));
    }
}

TEST_CASE("A throat sings its pitch, loudest at its vowel's resonances") {
    Choir choir;
    choir.set(1, {.hz = 100, .loudness = 1, .effort = 1, .vowel = {600, 1800, 3000}});
    Upsampler upsampler;
    const Samples heard = gather(300, [&](int) { return upsampler.next(choir.render()[1]); });
    CHECK(amplitude_at(heard, 600) > 10 * amplitude_at(heard, 650));
    CHECK(amplitude_at(heard, 600) > 3 * amplitude_at(heard, 1100));
    CHECK(amplitude_at(heard, 1800) > 2 * amplitude_at(heard, 1200));
    CHECK(peak(choir.render()[0]) < 1e-4F);
}
