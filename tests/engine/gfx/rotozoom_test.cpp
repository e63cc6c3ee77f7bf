#include "engine/gfx/rotozoom.hpp"

#include "engine/gfx/convert.hpp"
#include "tests/engine/gfx/trial.hpp"

namespace rotofoot::gfx {
namespace {

reference::Point rotozoomed(const Rotozoom& view, Size size, int x, int y) {
    return reference::source_point(turned(glm::vec2(size.width, size.height) / 2.0F, view.angle, view.zoom),
                                   view.centre, x, y);
}

Image fine_checks(int side) {
    Image image = blank_image(side, side, {0, 0, 0, 255});
    for (int i = 0; i < side * side; ++i) {
        if ((i / side / 2 + i % side / 2) % 2 == 0) image.pixels[i] = {255, 255, 255, 255};
    }
    return image;
}

int contrast_of(const Framebuffer& frame) {
    const auto [darkest, lightest] =
        std::ranges::minmax(std::span(frame.surface().pixels, frame.width() * frame.height()));
    return lightest - darkest;
}

}  // namespace

TEST_CASE("The rotozoom matches the reference across its seams, straight or bent") {
    const int side = GENERATE(8, 256);
    const Image image = Dice(6).opaque_image({side, side});
    const Texture texture(image, many_colours(), side);
    for_each_trial(8, [&](Dice& dice, Trial& trial) {
        const glm::vec2 near_a_seam{256 * dice.whole(-300, 300) + dice.whole(-9, 9), dice.real(-9, 9)};
        const Rotozoom view{near_a_seam, dice.real(-7, 7), dice.real(0.5F, 4)};
        std::vector<float> bend(dice.whole(0, 1) * trial.size().height);
        for (float& zoom : bend) zoom = dice.real(1, 2);
        rotozoom(trial.canvas(), texture, view, bend);
        trial.require([&, quality = trial.canvas().quality](int x, int y, reference::Colour) {
            const Rotozoom row{view.centre, view.angle, bend.empty() ? view.zoom : view.zoom * bend[y]};
            return clear_sample(image, rotozoomed(row, trial.size(), x, y), quality, reference::Edge::wrap);
        });
    });
}

TEST_CASE("A bitmap is rotozoomed inside its border") {
    for_each_trial(20, [](Dice& dice, Trial& trial) {
        Framebuffer bitmap = dice.indices({dice.whole(2, 90), dice.whole(2, 90)});
        for (auto& index : std::span(bitmap.surface().pixels, bitmap.width() * bitmap.height())) index %= 224;
        const Image image = to_image(bitmap, many_colours().palette());
        const Rotozoom view{dice.place(bitmap.size()), dice.real(-7, 7), dice.real(1, 6)};
        rotozoom(trial.canvas(), bitmap, view, 5);
        trial.require([&, quality = trial.canvas().quality](int x, int y, reference::Colour) {
            const auto found = clear_sample(image, rotozoomed(view, trial.size(), x, y), quality);
            return found ? over(*found, reference::opaque(many_colours().palette()[5])) : found;
        });
    });
}

TEST_CASE("A bitmap that fills the canvas matches the reference") {
    const Framebuffer bitmap = to_indexed(Dice(17).opaque_image({330, 300}), many_colours());
    const Image image = to_image(bitmap, many_colours().palette());
    for_each_trial(12, [&](Dice& dice, Trial& trial) {
        const Rotozoom view{
            {dice.real(130, 200), dice.real(130, 170)}, dice.real(-7, 7), std::exp2(dice.real(-0.7F, 1))};
        rotozoom(trial.canvas(), bitmap, view, 5);
        trial.require([&, quality = trial.canvas().quality](int x, int y, reference::Colour) {
            return clear_sample(image, rotozoomed(view, trial.size(), x, y), quality);
        });
    });
}

TEST_CASE("Zoomed far out, filtered shows the average where nearest shimmers") {
    const Image image = fine_checks(256);
    const Texture texture(image, greys());
    const Framebuffer bitmap = to_indexed(image, greys());
    const MipLevels mip_levels = make_mip_levels(bitmap, greys(), 5);
    Framebuffer frame({12, 12});
    for (const float zoom : {0.24F, 0.15F, 0.09F}) {
        const Rotozoom view{{128.3F, 127.1F}, 0.4F, zoom};
        rotozoom({frame, greys(), Quality::nearest}, texture, view);
        CHECK(contrast_of(frame) > 200);
        rotozoom({frame, greys()}, texture, view);
        CHECK(contrast_of(frame) <= 4);
        rotozoom({frame, greys()}, bitmap, view, 0, mip_levels);
        CHECK(contrast_of(frame) <= 4);
        CHECK(brightness_of(frame).total == Approx(72).epsilon(0.03));
    }
}

TEST_CASE("Nothing pops as the zoom passes from one mip level to the next") {
    const Texture texture(fine_checks(16), greys(), 16);
    const auto middle = [&](float zoom) {
        Framebuffer pixel({1, 1});
        rotozoom({pixel, greys()}, texture, {{1, 1}, 0, zoom});
        return int{pixel.at(0, 0)};
    };
    int worst = 0;
    for (int step = 1; step < 600; ++step) {
        const float zoom = std::exp2(static_cast<float>(-step) / 100);
        worst = std::max(worst, std::abs(middle(zoom) - middle(zoom * 1.007F)));
    }
    CHECK(middle(1) > 240);
    CHECK(middle(0.01F) == Approx(128).margin(4));
    CHECK(worst <= 8);
}

TEST_CASE("A point of a bitmap appears where it is projected, at every mip level") {
    Framebuffer bitmap({301, 203});
    for (int i = 0; i < 32 * 32; ++i) bitmap.at(150 + i % 32, 60 + i / 32) = 255;
    const Rotozoom view{{140, 100}, 2, GENERATE(0.9F, 0.4F, 0.2F, 0.11F)};
    Framebuffer frame({120, 120});
    rotozoom({frame, greys()}, bitmap, view, 0, make_mip_levels(bitmap, greys(), 4));
    const glm::vec2 expected = project(view, frame.size(), {166, 76});
    CHECK(brightness_of(frame).centre.x == Approx(expected.x).margin(0.1));
    CHECK(brightness_of(frame).centre.y == Approx(expected.y).margin(0.1));
}

TEST_CASE("A bitmap that is empty or far away leaves the border, and unfit sizes are refused") {
    Framebuffer frame({20, 20});
    const Canvas canvas{frame, greys(), GENERATE(Quality::nearest, Quality::filtered)};
    rotozoom(canvas, Framebuffer(), {}, 7);
    CHECK(frame == Framebuffer({20, 20}, 7));
    rotozoom(canvas, Framebuffer({9, 9}, 255), {{65536, 0}, 0, 1}, 8);
    CHECK(frame == Framebuffer({20, 20}, 8));
    CHECK_THROWS_WITH(rotozoom(canvas, Framebuffer({16385, 1}), {}, 0), mentions("16384"));
    CHECK_THROWS_WITH(Texture(blank_image(4, 4), greys(), 100), mentions("power of two"));
}

}  // namespace rotofoot::gfx
