#include "game/sound/soundscape.hpp"
#include "tests/game/app/visitor.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

using namespace rotofoot;

TEST_CASE("a frame of play allocates nothing, from the window's events to its texture") {
    const test::TemporaryFolder home;
    test::Visitor visitor(test::Hand::keyboard, home.path(), {GENERATE("match", "practice")});
    visitor.press(SDL_SCANCODE_F3);
    visitor.hold(SDL_SCANCODE_D, true);
    const std::string title = visitor.title();
    int frames = 0;
    for (; frames < 240; ++frames) {
        visitor.hold(SDL_SCANCODE_J, frames % 40 < 10);
        visitor.hold(SDL_SCANCODE_TAB, frames % 50 < 5);
        visitor.hold(SDL_SCANCODE_Q, frames % 60 == 0);
        const std::size_t before = test::allocations_so_far();
        visitor.frame(0.05F);
        const std::size_t made = test::allocations_so_far() - before;
        if (visitor.title() != title) break;
        REQUIRE(made == 0);
    }
    CHECK(frames > 60);
}

TEST_CASE("making sound allocates nothing") {
    sound::Soundscape soundscape;
    sound::Cues cues{.crowd_level = 1, .excitement = 1, .tune = true};
    std::array<audio::Frame, 1024> samples{};
    const std::size_t before = test::allocations_so_far();
    for (int effect = 0; effect <= static_cast<int>(sound::Effect::applause); ++effect) {
        cues.count = 0;
        cue(cues, static_cast<sound::Effect>(effect));
        soundscape.play(cues, {});
        soundscape.render(samples);
    }
    CHECK(test::allocations_so_far() == before);
}
