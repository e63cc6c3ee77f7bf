#include "engine/platform/viewport.hpp"

#include <random>

#include "tests/support/catch.hpp"

using namespace rotofoot;

TEST_CASE("any window shows whole, centred pixels, and the mouse lands on the pixel under it") {
    std::mt19937 random(3);
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random() % (high - low + 1));
    };
    for (int trial = 0; trial < 300; ++trial) {
        const gfx::Size framebuffer{between(320, 700), between(200, 400)};
        const gfx::Size window{between(700, 2600), between(400, 1500)};
        const int density = between(1, 2);
        const gfx::Size output{window.width * density, window.height * density};
        const auto [corner, size] = platform::fit_viewport(framebuffer, output);
        const int multiple = size.width / framebuffer.width;
        REQUIRE(size == gfx::Size{framebuffer.width * multiple, framebuffer.height * multiple});
        REQUIRE((size.width + framebuffer.width > output.width ||
                 size.height + framebuffer.height > output.height));
        REQUIRE(std::abs(output.width - size.width - 2 * corner.x) <= 1);

        const glm::ivec2 point{between(0, window.width - 1), between(0, window.height - 1)};
        const glm::vec2 pixel = platform::to_framebuffer(point, window, output, framebuffer);
        const glm::vec2 shown_at =
            (glm::vec2(corner) + pixel * static_cast<float>(multiple)) / static_cast<float>(density);
        REQUIRE(shown_at.x == Approx(point.x + 0.5).margin(0.01));
        REQUIRE(shown_at.y == Approx(point.y + 0.5).margin(0.01));
    }
}

TEST_CASE("a window smaller than the framebuffer shows all of it") {
    const auto [corner, size] = platform::fit_viewport({1920, 1080}, {960, 700});
    CHECK(size == gfx::Size{960, 540});
    CHECK(corner == glm::ivec2{0, 80});
}
