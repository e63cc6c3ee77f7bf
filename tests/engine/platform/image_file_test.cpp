#include "engine/platform/image_file.hpp"

#include "engine/platform/files.hpp"
#include "tests/engine/platform/png_maker.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::platform {
namespace {

using test::Bytes;
using test::PngColour;

std::uint8_t low_byte(unsigned value) {
    return static_cast<std::uint8_t>(value);
}

template <typename Expected>
void check_png(const test::PngRecipe& recipe, Expected expected) {
    gfx::Image wanted = gfx::blank_image(recipe.width, recipe.height);
    for (int y = 0; y < recipe.height; ++y) {
        for (int x = 0; x < recipe.width; ++x) wanted.at(x, y) = expected(recipe.samples(x, y));
    }
    CHECK(decode_image(make_png(recipe), "made.png") == wanted);
}

Bytes picture_fixture(const std::string& name) {
    return read_file(test::fixture_file("pictures/" + name), megabyte);
}

/// The fixtures are 32x16, in four quarters: red and green, then blue and white.
constexpr std::array<gfx::Rgb, 4> quarter_colours{
    {{200, 40, 30}, {30, 180, 60}, {40, 60, 210}, {240, 240, 240}}};

void check_quarters(const gfx::Image& image, std::array<int, 4> order, int margin, int alpha = 255) {
    for (int i = 0; i < 4; ++i) {
        const gfx::Rgba got = image.at(image.width * (1 + i % 2 * 2) / 4, image.height * (1 + i / 2 * 2) / 4);
        const gfx::Rgb wanted = quarter_colours[order[i]];
        CHECK(std::max({std::abs(got.r - wanted.r), std::abs(got.g - wanted.g),
                        std::abs(got.b - wanted.b)}) <= margin);
        CHECK(int{got.a} == alpha);
    }
}

TEST_CASE("grey and RGB PNGs of every depth give their pixels, with or without a transparent colour") {
    const auto [colour, depth] = GENERATE(table<PngColour, int>({{PngColour::grey, 1},
                                                                 {PngColour::grey, 2},
                                                                 {PngColour::grey, 4},
                                                                 {PngColour::grey, 8},
                                                                 {PngColour::grey, 16},
                                                                 {PngColour::rgb, 8},
                                                                 {PngColour::rgb, 16}}));
    const bool interlaced = GENERATE(false, true);
    const bool keyed = GENERATE(false, true);
    const unsigned top = (1U << depth) - 1;
    const int channels = colour == PngColour::grey ? 1 : 3;
    test::PngRecipe recipe{13, 9, colour, depth, interlaced, [=](int x, int y) {
                               std::vector<unsigned> samples(channels);
                               for (int i = 0; i < channels; ++i)
                                   samples[i] = ((x + 3 * y) % 11 * 5003 + i * 21011) & top;
                               return samples;
                           }};
    const std::vector<unsigned> key = recipe.samples(1, 0);
    for (const unsigned sample : keyed ? key : std::vector<unsigned>{})
        test::put_big_endian(recipe.transparency, sample, 2);
    INFO(channels << " channels of " << depth << " bits, interlaced " << interlaced << ", keyed " << keyed);
    check_png(recipe, [&](const std::vector<unsigned>& samples) {
        const auto level = [&](int i) {
            return low_byte(top > 255 ? samples[i % channels] >> 8 : samples[i % channels] * 255 / top);
        };
        return gfx::Rgba{level(0), level(1), level(2), low_byte(keyed && samples == key ? 0 : 255)};
    });
}

TEST_CASE("a transparent colour of 16 bits is matched on all of them") {
    const int channels = GENERATE(1, 3);
    const auto samples_at = [=](int x, int /*y*/) { return std::vector<unsigned>(channels, 0x4000 + x); };
    test::PngRecipe recipe{3, 2, channels == 1 ? PngColour::grey : PngColour::rgb, 16, false, samples_at};
    for (const unsigned sample : samples_at(1, 0)) test::put_big_endian(recipe.transparency, sample, 2);
    check_png(recipe, [](const std::vector<unsigned>& samples) {
        return gfx::Rgba{0x40, 0x40, 0x40, low_byte(samples[0] == 0x4001 ? 0 : 255)};
    });
    recipe.samples = nullptr;
    CHECK_THROWS_WITH(decode_image(make_png(recipe), "empty"), "empty: the picture is truncated or damaged");
}

TEST_CASE("a picture too large to convert at once keeps every row") {
    const std::uint8_t alpha = GENERATE(low_byte(255), low_byte(200));
    gfx::Image image = gfx::blank_image(8191, 131);
    for (int y = 0; y < image.height; ++y) {
        std::fill_n(&image.at(0, y), image.width, gfx::Rgba{low_byte(y), 7, 9, alpha});
    }
    CHECK(decode_image(encode_png(image), "large.png") == image);
}

TEST_CASE("PNGs with an alpha channel give their pixels") {
    const int channels = GENERATE(2, 4);
    const int depth = GENERATE(8, 16);
    const auto samples_at = [=](int x, int y) {
        std::vector<unsigned> samples(channels);
        for (int i = 0; i < channels; ++i) samples[i] = (x * 4001 + y * 9173 + i * 21011) % (1 << depth);
        return samples;
    };
    const bool interlaced = GENERATE(false, true);
    check_png({13, 9, channels == 2 ? PngColour::grey_alpha : PngColour::rgba, depth, interlaced, samples_at},
              [&](const std::vector<unsigned>& samples) {
                  const auto level = [&](int i) {
                      return low_byte(samples[channels == 2 ? i / 3 : i] >> (depth - 8));
                  };
                  return gfx::Rgba{level(0), level(1), level(2), level(3)};
              });
}

TEST_CASE("palette PNGs give their pixels, even where a clear entry has an opaque twin") {
    const int depth = GENERATE(1, 2, 4, 8);
    const bool interlaced = GENERATE(false, true);
    const Bytes alphas = GENERATE(Bytes{}, Bytes{255, 0}, Bytes{0, 128});
    const auto entry = [](unsigned i) { return gfx::Rgb{low_byte(i / 2 * 37), low_byte(90 + i / 2), 200}; };
    test::PngRecipe recipe{
        13,    9,          PngColour::palette,
        depth, interlaced, [=](int x, int y) { return std::vector<unsigned>{(x + y * 29U) % (1U << depth)}; },
        {},    alphas};
    for (unsigned i = 0; i < 1U << depth; ++i)
        recipe.palette.insert(recipe.palette.end(), {entry(i).r, entry(i).g, entry(i).b});
    INFO(depth << " bits, " << alphas.size() << " alphas");
    check_png(recipe, [&](const std::vector<unsigned>& samples) {
        const gfx::Rgb rgb = entry(samples[0]);
        return gfx::Rgba{rgb.r, rgb.g, rgb.b,
                         low_byte(samples[0] < alphas.size() ? alphas[samples[0]] : 255)};
    });
}

TEST_CASE("JPEG and BMP files give their pixels") {
    const auto [name, margin] = GENERATE(table<std::string, int>({{"baseline.jpg", 4},
                                                                  {"progressive.jpg", 4},
                                                                  {"cmyk.jpg", 4},
                                                                  {"24-bit.bmp", 0},
                                                                  {"os2.bmp", 0},
                                                                  {"palette.bmp", 0},
                                                                  {"run-length.bmp", 0},
                                                                  {"16-bit.bmp", 8}}));
    INFO(name);
    Bytes bytes = picture_fixture(name);
    check_quarters(decode_image(bytes, "whole"), {0, 1, 2, 3}, margin);
    bytes.resize(bytes.size() - 40);
    CHECK_THROWS_WITH(decode_image(bytes, "cut"), "cut: the picture is truncated or damaged");
}

TEST_CASE("a BMP keeps its alpha, and a grey JPEG is grey") {
    check_quarters(decode_image(picture_fixture("alpha.bmp"), "alpha"), {0, 1, 2, 3}, 0, 128);
    CHECK(decode_image(picture_fixture("grey.jpg"), "grey").at(24, 12) == gfx::Rgba{240, 240, 240, 255});
}

TEST_CASE("a photograph stands the way the camera was held") {
    const std::vector<std::array<int, 4>> orders{{0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0}, {2, 3, 0, 1},
                                                 {0, 2, 1, 3}, {2, 0, 3, 1}, {3, 1, 2, 0}, {1, 3, 0, 2}};
    const int orientation = GENERATE(range(1, 9));
    Bytes jpeg = picture_fixture("baseline.jpg");
    using namespace std::string_view_literals;
    // A segment, a little-endian TIFF header, and a directory whose one entry ends with its value.
    Bytes exif = test::bytes_of(
        "\xFF\xE1\0\x1E"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"sv);
    exif.insert(exif.end(), {low_byte(orientation), 0, 0, 0});
    jpeg.insert(jpeg.begin() + 2, exif.begin(), exif.end());
    const gfx::Image image = decode_image(jpeg, "photo.jpg");
    CHECK(image.width == (orientation < 5 ? 32 : 16));
    check_quarters(image, orders[orientation - 1], 4);
}

TEST_CASE("a picture over the limit is refused from its header") {
    CHECK_THROWS_WITH(decode_image(test::make_png({16000, 16000}), "big.png"),
                      "big.png: is 16000x16000, over the limit of 8192 pixels a side");
    const auto black = [](int, int) { return std::vector<unsigned>{0}; };
    CHECK(decode_image(test::make_png({8192, 1, PngColour::grey, 1, false, black}), "wide.png").width ==
          8192);
    CHECK_THROWS_WITH(decode_image(test::make_png({1, 8193}), "tall.png"), mentions("8192"));

    Bytes jpeg = picture_fixture("baseline.jpg");
    jpeg[test::text_of(jpeg).find("\xFF\xC0") + 5] = 0x40;
    CHECK_THROWS_WITH(decode_image(jpeg, "big.jpg"), mentions("32x16400, over the limit"));
    Bytes bmp = picture_fixture("24-bit.bmp");
    std::ranges::copy(Bytes{0, 0, 0xFF, 0xFF}, bmp.begin() + 22);
    CHECK_THROWS_WITH(decode_image(bmp, "big.bmp"), mentions("32x65536, over the limit"));
}

TEST_CASE("other files are not pictures, whatever their names") {
    const test::TemporaryFolder folder;
    save_text(folder.path() / "fake.png",
              GENERATE("", "GIF89a", "BMX bikes for sale, all sizes", R"(<svg width="9" height="9"></svg>)"));
    CHECK_THROWS_WITH(load_image(folder.path() / "fake.png"),
                      mentions("fake.png: is not a PNG, JPEG or BMP"));
}

TEST_CASE("a saved PNG has the same pixels, with a palette or without") {
    const auto [colours, opaque] = GENERATE(table<int, bool>({{256, true}, {257, true}, {4, false}}));
    gfx::Image image = gfx::blank_image(37, 23);
    for (int i = 0; i < std::ssize(image.pixels); ++i) {
        const int n = i % colours;
        image.pixels[i] = {low_byte(n), low_byte(n / 256), low_byte(n * 7), low_byte(opaque ? 255 : n * 60)};
    }
    const test::TemporaryFolder folder;
    save_png(image, folder.path() / "saved.png");
    CHECK(load_image(folder.path() / "saved.png") == image);
}

TEST_CASE("a PNG that is cut short or changed anywhere is refused") {
    const Bytes png = encode_png(decode_image(picture_fixture("24-bit.bmp"), "sound"));
    for (std::size_t at = 0; at < png.size(); at += 3) {
        CHECK_THROWS_WITH(decode_image(std::span(png).first(at), "cut"), mentions("cut: "));
        Bytes changed = png;
        changed[at] ^= 0x10;
        CHECK_THROWS_WITH(decode_image(changed, "changed"), mentions("changed: "));
    }
}

void fuzz_pictures(int rounds) {
    for (const char* name : {"progressive.jpg", "run-length.bmp", "os2.bmp"}) {
        test::fuzz(picture_fixture(name), rounds, [](const Bytes& bytes) {
            const gfx::Image image = decode_image(bytes, "fuzzed");
            REQUIRE(std::ssize(image.pixels) == image.width * image.height);
        });
    }
}

TEST_CASE("injured pictures are decoded or refused") {
    fuzz_pictures(100);
}
TEST_CASE("very many injured pictures are decoded or refused", "[.soak]") {
    fuzz_pictures(5'000);
}

}  // namespace
}  // namespace rotofoot::platform
