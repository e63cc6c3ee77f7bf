#include <fstream>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/resize.hpp"
#include "engine/platform/image_file.hpp"
#include "game/screens/lab/chrome.hpp"
#include "tests/game/screens/sitting.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::screens::lab {
namespace {

using input::Button;

struct Student : test::Sitting {
    explicit Student(gfx::Size screen = {320, 200})
        : Sitting(screen), layout(layout_for(game.session.fonts)) {
        game.screens.push_back(open_lab(game.session));
    }

    gfx::Image stage() {
        const gfx::Image whole = picture();
        return gfx::crop(
            whole, ui::Painter({game.frame, gfx::ColourTable()}, game.session.fonts).pixels(layout.stage));
    }

    void click(glm::vec2 point) {
        point_at(point);
        press(Button::mouse_left);
    }

    void drop(const std::filesystem::path& file) {
        input.dropped_file = file.string();
        frame(0);
    }

    Layout layout;
};

std::string title_of(int page) {
    return "Lab: " + std::string(pages[page % page_count].name);
}

int count_of(const gfx::Image& image, gfx::Rgb colour) {
    return static_cast<int>(std::ranges::count(image.pixels, gfx::Rgba{colour.r, colour.g, colour.b, 255}));
}

}  // namespace

TEST_CASE("Every page of the lab is reached by each device, round and back") {
    Student student;
    for (const auto& [next, previous] :
         {std::pair{Button::right, Button::left}, {Button::pad_right_bumper, Button::pad_left}}) {
        for (int page = 1; page <= page_count; ++page) {
            student.press(next);
            REQUIRE(student.title() == title_of(page));
        }
        student.press(previous);
        CHECK(student.title() == title_of(page_count - 1));
        student.click(student.layout.next.centre());
        CHECK(student.title() == title_of(0));
    }
    student.click(student.layout.tabs.centre());
    CHECK(student.title() == title_of(page_count / 2));
    student.click(student.layout.close.centre());
    CHECK_FALSE(student.title().starts_with("Lab"));
}

TEST_CASE("On every page of the lab each knob that is offered changes the picture") {
    Student student;
    for (const Page& page : pages) {
        INFO(page.name);
        // The same time passes with and without the action, from a fresh page, so only the action can differ.
        const auto after = [&](const auto& action) {
            student.press(Button::right);
            student.press(Button::left);
            student.frame(0.01F);
            action();
            return student.stage();
        };
        const gfx::Image untouched = after([&] { student.wait(0.5F); });
        const auto changes = [&](Button button) {
            return after([&] { student.hold(button, 0.5F); }) != untouched;
        };
        CHECK(changes(Button::a));
        CHECK(changes(Button::up) == !page.dial.empty());
        CHECK(changes(Button::pad_a) == !page.variant.empty());
        CHECK(after([&] {
                  student.point_at(reach_on(page, student.layout.stage).centre() - 20.0F);
                  student.wait(0.5F);
              }) != untouched);
        student.press(Button::right);
    }
}

TEST_CASE("Every page of the lab times itself, stays on its stage and has room for its words") {
    for (const gfx::Size screen : {gfx::Size{320, 200}, {640, 360}, {320, 1080}, {1920, 200}, {1000, 750}}) {
        const ui::Fonts fonts({}, screen);
        const Layout layout = layout_for(fonts);
        Specimens specimens = make_specimens({}, nullptr, screen);
        for (const Page& page : pages) {
            INFO(page.name << " at " << screen.width << "x" << screen.height);
            gfx::Framebuffer frame(screen);
            const ui::Painter painter({frame, specimens.colours}, fonts);
            Knobs knobs{.hand = {9999, -9999}, .hand_taken = true, .dial = 1, .variant = screen.height % 7};
            advance(knobs, page, layout.stage, 1);
            Meter meter(true);
            gfx::Palette shown = specimens.colours.palette();
            page.draw({painter, layout.stage, specimens, knobs, meter, shown});
            CHECK(meter.microseconds().has_value());
            gfx::fill(frame, painter.pixels(layout.stage.inset(-7, -7)), 0);
            CHECK(frame == gfx::Framebuffer(screen));
            CHECK(painter.text_width(page.name, ui::TextSize::heading) <= layout.title.width);
            for (const std::string_view line : page.explanation)
                CHECK(painter.text_width(line) <= layout.explanation.width);
        }
    }
}

TEST_CASE("A picture of any shape dropped on the lab is rotated in its own colours") {
    constexpr gfx::Rgb teal = gfx::vga_colour({12, 200, 180});
    const test::TemporaryFolder folder;
    Student student;
    for (const auto& [size, least_pixels] :
         {std::pair{gfx::Size{1, 1}, 6000}, {{8192, 1}, 50}, {{3, 900}, 50}, {{300, 200}, 4000}}) {
        INFO(size.width << "x" << size.height);
        student.press(Button::left);
        platform::save_png(gfx::blank_image(size.width, size.height, {teal.r, teal.g, teal.b, 255}),
                           folder.path() / "é.png");
        student.drop(folder.path() / "é.png");
        REQUIRE(student.title() == title_of(0));
        student.game.session.settings.quality = gfx::Quality::nearest;
        CHECK(count_of(student.stage(), teal) > least_pixels);
        for (int page = 0; page < page_count; ++page) {
            draw(student.game);
            student.press(Button::right);
        }
    }
}

TEST_CASE("A bad file dropped on the lab gets a message and changes nothing") {
    const test::TemporaryFolder folder;
    std::ofstream(folder.path() / "notes.png") << "not a picture";
    Student student;
    student.press(Button::right);
    const gfx::Image before = student.stage();
    student.drop(folder.path() / "notes.png");
    CHECK(student.game.session.notice.text.find("notes.png") != std::string::npos);
    student.game.session.notice = {};
    CHECK(student.stage() == before);
    CHECK_THROWS_AS(open_lab(student.game.session, folder.path() / "notes.png"), std::runtime_error);
}

TEST_CASE("The lab's meter shows a median, and nothing when the clock may not be read") {
    Meter meter(false);
    int runs = 0;
    meter.time([&] { ++runs; });
    CHECK(runs == 1);
    CHECK_FALSE(meter.microseconds().has_value());
    for (int frame = 0; frame < 21; ++frame) meter.add(frame % 4 == 0 ? 900.0F : 12.0F);
    CHECK(meter.microseconds() == 12.0F);
}

}  // namespace rotofoot::screens::lab
