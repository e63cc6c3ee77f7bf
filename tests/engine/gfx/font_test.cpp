#include "engine/gfx/font.hpp"

#include <random>

#include "tests/support/catch.hpp"

namespace rotofoot::gfx {
namespace {

constexpr FontSheetLayout block_layout{U"aé\uFFFD", 8, 8, 0};

/// Solid blocks 2, 4 and 6 pixels wide.
Image block_sheet() {
    Image sheet = blank_image(14, 9);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) sheet.at(x, y).a = x == 2 || x == 7 ? 0 : 255;
    }
    return sheet;
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

}  // namespace

TEST_CASE("UTF-8 of every length is decoded") {
    CHECK(characters_of("aé€\xF0\x9F\x8F\x86") == U"aé€\U0001F3C6");
}

TEST_CASE("Malformed UTF-8 swallows no good character") {
    CHECK(characters_of("\xC3z\x80z\xFFz\xE2\x82") == U"\uFFFDz\uFFFDz\uFFFDz\uFFFD");
}

TEST_CASE("A font takes its glyphs from the rulers, and shows the last for any it lacks") {
    const Font font(block_sheet(), block_layout, 8);
    CHECK(font.width("") == 0);
    CHECK(font.width("a") == 2);
    CHECK(font.width("aé") == 2 + 1 + 4);
    CHECK(font.width("z") == 6);
    CHECK(font.width("\x01") == 6);
    CHECK(Font(block_sheet(), block_layout, 24).width("é") == 12);
    CHECK(Font(block_sheet(), block_layout, 4).width("é") == 2);
}

TEST_CASE("A sheet with the wrong number of glyphs is refused") {
    CHECK_THROWS_WITH(Font(blank_image(3, 3), block_layout, 8), "its rulers mark 0 glyphs, not 3");
}

TEST_CASE("Text is cut only between characters") {
    const Font font(block_sheet(), block_layout, 8);
    CHECK(font.fitting("aéa", 1).empty());
    CHECK(font.fitting("aéa", 6) == "a");
    CHECK(font.fitting("aéa", 7) == "aé");
    CHECK(font.fitting("aéa", 10) == "aéa");
}

TEST_CASE("Text stands on its baseline in bands of colour, and is clipped at every edge") {
    Palette palette;
    const std::array<Rgb, 2> bands{{{255, 0, 0}, {0, 255, 0}}};
    palette.set(1, bands[0]);
    palette.set(2, bands[1]);
    const ColourTable colours(palette);
    const Font font(block_sheet(), block_layout, 8);
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const int left = static_cast<int>(random() % 24) - 8;
        const int baseline = static_cast<int>(random() % 26) - 2;
        Framebuffer drawn({12, 12});
        Framebuffer expected({12, 12});
        font.draw({drawn, colours}, "éa", left, baseline, bands);
        for (int y = 0; y < 12; ++y) {
            for (int x = 0; x < 12; ++x) {
                const bool inked = Rect{left, baseline - 8, 7, 8}.contains(x, y) && x != left + 4;
                if (inked) expected.at(x, y) = y < baseline - 4 ? 1 : 2;
            }
        }
        REQUIRE(drawn == expected);
    }
}

}  // namespace rotofoot::gfx
