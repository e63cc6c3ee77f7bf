#include "game/view/scene.hpp"

#include "engine/gfx/blit.hpp"
#include "engine/platform/image_file.hpp"
#include "game/ui/colours.hpp"
#include "game/view/sheets.hpp"
#include "tests/game/view/scenes.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/golden.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::view {
namespace {

using gfx::Quality;
using replay::TimeOfDay;
using test::allocations_so_far;
using test::golden_difference;
using test::TemporaryFolder;
using testing::derby;
using testing::pixels_differing;
using testing::Studio;

constexpr gfx::Size classic{320, 200};
constexpr double libm_share = 0.02;

/// Stages are slow to make under the sanitizers, so most tests copy this one.
Studio classic_studio() {
    static const Studio studio(classic);
    return studio;
}

TEST_CASE("Golden frames of a match") {
    Studio day({640, 360});
    day.draw();
    draw_hud(day.painter(), day.scene());
    CHECK(golden_difference(day.picture(), "match-day", libm_share).empty());

    Studio night(classic, derby(TimeOfDay::night, sim::Turf::wet));
    night.draw(Quality::nearest);
    CHECK(golden_difference(night.picture(), "match-wet-night-nearest", libm_share).empty());

    Studio evening(classic, derby(TimeOfDay::evening, sim::Turf::icy));
    evening.camera = {{24, -3}, 0.8F, 0.5F};
    evening.draw();
    CHECK(golden_difference(evening.picture(), "match-icy-evening-turned", libm_share).empty());
}

TEST_CASE("Any shape of screen is filled, whatever the camera") {
    const gfx::Size size = GENERATE(gfx::Size{321, 1080}, gfx::Size{1920, 201}, gfx::Size{1920, 1080});
    replay::Fixture fixture = derby();
    fixture.pitch = sim::pitch_for(size.width > size.height ? 2 : 11);
    Studio studio(size, fixture);
    for (const Camera camera :
         {Camera{}, {{900, 0}}, {{30, 19}, 3, 2}, dive_camera(studio.stage.framing, {}, 0)}) {
        studio.camera = camera;
        fill(studio.frame, 0);
        const gfx::Framebuffer on_black = studio.draw();
        fill(studio.frame, 255);
        CHECK(studio.draw() == on_black);
    }
}

TEST_CASE("The qualities differ on the figures but not on the scrolling ground") {
    Studio studio = classic_studio();
    studio.camera = {};
    studio.snapshot.players = {};
    studio.snapshot.players[0] = {.present = true, .position = {8, 0}, .facing = {0.8F, 0.6F}};
    const gfx::Framebuffer nearest = studio.draw(Quality::nearest);
    const gfx::Framebuffer filtered = studio.draw(Quality::filtered);
    const auto differing = [&](gfx::Rect area) {
        return pixels_differing(nearest.surface().view(area), filtered.surface().view(area));
    };
    CHECK(differing({0, 0, 140, 200}) == 0);
    CHECK(differing({214, 90, 20, 20}) > 150);
    CHECK(studio.draw(Quality::nearest) == nearest);
}

TEST_CASE("A scene drawn in two parts is the same picture") {
    Studio studio = classic_studio();
    const gfx::Framebuffer whole = studio.draw();
    fill(studio.frame, 0);
    draw_scene(studio.canvas(), studio.scene(), {0, 0, 131, 200});
    CHECK(studio.frame.at(131, 100) == 0);
    draw_scene(studio.canvas(), studio.scene(), {131, 0, 500, 200});
    CHECK(pixels_differing(studio.frame, whole) < 64);  // Rounding may differ with the origin.
}

TEST_CASE("The goal line is where the camera says, scrolled or through the rotozoomer") {
    Studio studio = classic_studio();
    for (const Camera camera : {Camera{{25, 12}}, {{28, 13}, 2.5F, 0.7F}, {{28, 13}, 2, -2}}) {
        studio.camera = camera;
        studio.draw();
        CHECK(studio.colour_at({30.06F, 14}).r > 150);
        CHECK(studio.colour_at({29.4F, 14}).r < 110);
    }
}

TEST_CASE("The smallest pitch that a replay may hold can be drawn") {
    replay::Fixture fixture = derby();
    fixture.pitch = {12, 8, 1, 1, 5, 1, 2, 2, 1, 1, 1, 1};
    Studio studio(classic, fixture);
    studio.camera = {};
    studio.snapshot = {};
    studio.draw();
    CHECK(studio.colour_at({5, 5}).g > 2 * studio.colour_at({5, 5}).b);
}

TEST_CASE("The ball's pattern moves the way it rolls") {
    Studio studio({640, 360});
    studio.snapshot = {};
    studio.camera = {{0, 0}, 3};
    const gfx::Framebuffer before = studio.draw();
    studio.snapshot.ball.rolled = {0.1F, 0};
    studio.draw();
    const auto mismatch = [&](int shift) {
        const gfx::Palette& palette = studio.stage.colours.palette();
        int sum = 0;
        for (int y = 170; y < 190; ++y) {
            for (int x = 312; x < 328; ++x)
                sum += std::abs(palette[before.at(x, y)].g - palette[studio.frame.at(x + shift, y)].g);
        }
        return sum;
    };
    CHECK(2 * mismatch(3) < mismatch(-3));
    CHECK(mismatch(3) < mismatch(0));
}

TEST_CASE("The net bulges and the crowd jumps at a goal") {
    Studio studio = classic_studio();
    studio.camera = {{25, 0}};
    const gfx::Framebuffer calm = studio.draw();
    const auto changed = [&](gfx::Rect area) {
        return pixels_differing(calm.surface().view(area), studio.draw().surface().view(area));
    };
    studio.effects.nets[1] = {{32, 0}, 1.5F, 0.08F};
    CHECK(changed({222, 80, 6, 40}) > 20);
    CHECK(changed({252, 0, 40, 200}) == 0);
    studio.effects.excitement[0] = 1;
    CHECK(changed({252, 0, 40, 200}) > 1500);
}

TEST_CASE("The boards cycle and a goal glows, but the interface colours never change") {
    Studio studio = classic_studio();
    const gfx::Palette still = shown_palette(studio.stage, {});
    CHECK(shown_palette(studio.stage, {.seconds = 0.3}) != still);
    const gfx::Palette glowing = shown_palette(studio.stage, {.seconds = 0.3, .flash = 1});
    CHECK(glowing[50].g > still[50].g);
    for (int index = 0; index < ui::interface_range.count; ++index) {
        CHECK(glowing[index] == vga_colour(ui::interface_colours[index]));
    }
}

TEST_CASE("A banner comes and goes") {
    Studio studio = classic_studio();
    const auto banner_pixels = [&] {
        fill(studio.frame, 255);
        draw_banner(studio.painter(), studio.scene());
        return pixels_differing(studio.frame, gfx::Framebuffer(classic, 255));
    };
    CHECK(banner_pixels() == 0);
    studio.snapshot.phase = GENERATE(sim::Phase::goal, sim::Phase::half_time, sim::Phase::free_kick);
    if (studio.snapshot.phase == sim::Phase::free_kick)
        react(studio.effects, derby(), {sim::EventKind::red_card, 1});
    for (const float seconds : {1.0F, 3.0F}) {
        studio.snapshot.phase_seconds = seconds;
        advance(studio.effects, derby(), studio.snapshot, seconds);
        CHECK((banner_pixels() > 1000) == (seconds < 2));
    }
}

TEST_CASE("The magnifier shows the same two panes in either quality") {
    Studio studio = classic_studio();
    draw_magnifier(studio.painter(), studio.scene(), 0);
    const gfx::Framebuffer first = studio.frame;
    draw_magnifier({studio.canvas(Quality::nearest), studio.fonts}, studio.scene(), 0);
    const gfx::Rect left{55, 85, 100, 70};
    const gfx::Rect right{165, 85, 100, 70};
    CHECK(pixels_differing(first.surface().view(left), studio.frame.surface().view(left)) == 0);
    CHECK(pixels_differing(first.surface().view(right), studio.frame.surface().view(right)) == 0);
    CHECK(pixels_differing(first.surface().view(left), first.surface().view(right)) > 1000);
}

TEST_CASE("A frame allocates nothing at any zoom that play or a goal replay uses") {
    Studio studio = classic_studio();
    const replay::Fixture& fixture = studio.stage.fixture;
    const std::size_t before = allocations_so_far();
    for (int kind = 0; kind <= static_cast<int>(sim::EventKind::full_time); ++kind) {
        react(studio.effects, fixture, {static_cast<sim::EventKind>(kind), 0, 0, 0, {30, 0, 0}, 1});
        advance(studio.effects, fixture, studio.snapshot, 0.05F);
        studio.snapshot.period = static_cast<sim::Period>(kind % 4);
        studio.camera = dive_camera(studio.stage.framing, {{19, 0}}, 0.6F + static_cast<float>(kind) / 40);
        studio.draw();
        draw_hud(studio.painter(), studio.scene());
        draw_cursor(studio.painter(), studio.snapshot, 0, {50, 50});
        draw_magnifier(studio.painter(), studio.scene(), -1);
    }
    const std::size_t after = allocations_so_far();
    CHECK(after == before);
}

TEST_CASE("A sheet of the wrong size is refused, naming the size expected") {
    const TemporaryFolder folder;
    create_directories(folder.path() / "figures");
    platform::save_png(gfx::blank_image(10, 10), folder.path() / head_sheet.file);
    CHECK_THROWS_WITH(Studio(classic, derby(), {folder.path()}), mentions("576x216"));
}

}  // namespace
}  // namespace rotofoot::view
