#include "game/ui/painter.hpp"

#include <random>
#include <set>

#include "engine/platform/image_file.hpp"
#include "game/data/assets.hpp"
#include "game/ui/font_sheets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::ui {
namespace {

gfx::Palette interface_palette() {
    gfx::Palette palette;
    write_interface_colours(palette);
    return palette;
}

/// A black screen to paint on.
struct Easel {
    explicit Easel(gfx::Size size) : frame(size), fonts({}, size) {}

    Painter fresh() {
        frame = gfx::Framebuffer(frame.size());
        return {{frame, colours}, fonts};
    }

    /// The smallest rectangle round all that was painted.
    [[nodiscard]] gfx::Rect inked() const {
        int left = frame.width(), top = frame.height(), right = 0, bottom = 0;
        const gfx::ConstSurface surface = frame;
        for (int y = 0; y < surface.height; ++y) {
            const std::string_view row(reinterpret_cast<const char*>(surface.row(y)), surface.width);
            const std::size_t first = row.find_first_not_of('\0');
            if (first == std::string_view::npos) continue;
            left = std::min(left, static_cast<int>(first));
            right = std::max(right, static_cast<int>(row.find_last_not_of('\0')) + 1);
            top = std::min(top, y);
            bottom = y + 1;
        }
        return right == 0 ? gfx::Rect{} : gfx::Rect{left, top, right - left, bottom - top};
    }

    gfx::Framebuffer frame;
    gfx::ColourTable colours{interface_palette()};
    Fonts fonts;
};

std::string utf8_of(char32_t character) {
    const auto byte = [&](int marker, int shift) {
        return static_cast<char>(marker | (character >> shift & 0x3F));
    };
    if (character < 0x80) return {static_cast<char>(character)};
    if (character < 0x800) return {byte(0xC0, 6), byte(0x80, 0)};
    return {byte(0xE0, 12), byte(0x80, 6), byte(0x80, 0)};
}

std::string random_words(std::mt19937& random) {
    std::string text;
    for (auto length = random() % 60; length > 0; --length) {
        text += random() % 6 == 0 ? " " : utf8_of(font_characters[random() % font_characters.size()]);
    }
    return text;
}

}  // namespace

TEST_CASE("The interface colours are exact VGA colours") {
    for (const gfx::Rgb colour : interface_colours) CHECK(gfx::vga_colour(colour) == colour);
}

TEST_CASE("A bad font sheet is refused even at a resolution that does not use it") {
    const test::TemporaryFolder folder;
    create_directory(folder.path() / "font");
    platform::save_png(gfx::blank_image(8, 8), folder.path() / font_sheet_name(13));
    CHECK_THROWS_WITH(Fonts({folder.path()}, {640, 360}), mentions("13.png: its rulers mark 0 glyphs"));
}

TEST_CASE("Every letter and digit has a glyph of its own on every sheet") {
    REQUIRE(std::ranges::is_sorted(font_characters));
    const gfx::ColourTable colours(interface_palette());
    const gfx::Rgb white = rgb(Colour::white);
    for (const int height : font_sheet_heights) {
        const gfx::Font font(data::load_picture({}, font_sheet_name(height)), font_sheet_layout(height),
                             height);
        std::set<std::string> seen;
        for (const char32_t character : font_characters) {
            const bool accented = character >= U'À' && character <= U'ž' && character != U'×';
            if (!accented && (character >= 128 || std::isalnum(static_cast<int>(character)) == 0)) continue;
            if (character == '0') continue;  // At seven pixels it is an O, as on a scoreboard.
            gfx::Framebuffer cell({2 * height, 2 * height});
            font.draw({cell, colours}, utf8_of(character), 0, height * 3 / 2, {&white, 1});
            INFO(utf8_of(character) << " at " << height);
            REQUIRE(seen.emplace(reinterpret_cast<const char*>(cell.surface().pixels), 4 * height * height)
                        .second);
        }
    }
}

TEST_CASE("Capitals are centred on their point and digits are all as wide, at every resolution") {
    for (const gfx::Size size : {gfx::Size{320, 200}, {640, 360}, {800, 600}, {1920, 1080}}) {
        Easel easel(size);
        for (const TextSize text_size :
             {TextSize::small, TextSize::body, TextSize::heading, TextSize::banner}) {
            const Painter painter = easel.fresh();
            painter.text("HEH", {200, 100}, {.size = text_size, .align = Align::centre});
            const gfx::Rect ink = easel.inked();
            CHECK(ink.height >= 7);
            CHECK(std::abs(ink.height - easel.fonts[text_size].cap_height()) <= 1);
            CHECK(std::abs(ink.x + ink.right() - painter.pixels(400)) <= 1);
            CHECK(std::abs(ink.y + ink.bottom() - painter.pixels(200)) <= 2);
            CHECK(painter.text_width("1:17", text_size) == painter.text_width("0:48", text_size));
        }
    }
}

TEST_CASE("Text never leaves the width it is given") {
    std::mt19937 random(7);
    for (const gfx::Size size : {gfx::Size{320, 200}, {640, 360}}) {
        Easel easel(size);
        for (int round = 0; round < 60; ++round) {
            const Painter painter = easel.fresh();
            const Box box{40, 80, static_cast<float>(random() % 150 * 2), 80};
            const std::string text = random_words(random);
            const TextStyle style{.size = static_cast<TextSize>(random() % 4),
                                  .align = static_cast<Align>(random() % 3)};
            INFO(text << " in " << box.width);
            if (round % 2 == 0) {
                REQUIRE(painter.text_in(text, box, style) <= box.width);
            } else {
                REQUIRE(painter.paragraph(text, box, style) <= box.height);
            }
            REQUIRE(gfx::intersect(easel.inked(), painter.pixels(box.inset(0, -12))) == easel.inked());
        }
    }
}

TEST_CASE("Text that is too wide steps down in size before it is cut") {
    Easel easel({640, 360});
    const Painter painter = easel.fresh();
    const float small = painter.text_width("Full time", TextSize::small);
    CHECK(painter.text("Full time", {0, 50}, {.size = TextSize::banner, .max_width = small}) == small);

    easel.fresh().text("Full time and more", {0, 50},
                       {.max_width = painter.text_width("Full t…", TextSize::small)});
    const gfx::Framebuffer cut = easel.frame;
    easel.fresh().text("Full t…", {0, 50}, {.size = TextSize::small});
    CHECK(cut == easel.frame);
}

TEST_CASE("Paragraphs break at spaces, at new lines and inside overlong words") {
    Easel easel({640, 360});
    const Painter painter = easel.fresh();
    const auto lines = [&](std::string_view text, std::string_view as_wide_as) {
        return painter.paragraph_height(text, painter.text_width(as_wide_as)) /
               painter.line_height(TextSize::body);
    };
    CHECK(lines("", "one") == 0);
    CHECK(lines("one one one", "one one") == 2);
    CHECK(lines("one\n\none", "one one") == 3);
    CHECK(lines("ooooooo", "ooo") == 3);
    CHECK(lines("é", "") == 1);
}

TEST_CASE("A fully faded painter draws nothing") {
    Easel easel({640, 360});
    const Painter painter = easel.fresh().faded(0);
    painter.hint("Esc", "Back", {50, 50});
    painter.bar({10, 10, 50, 5}, 0.5F);
    painter.frame({10, 10, 50, 50}, Colour::white);
    CHECK(easel.inked().empty());
}

}  // namespace rotofoot::ui
