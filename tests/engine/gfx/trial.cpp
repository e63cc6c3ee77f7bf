#include "tests/engine/gfx/trial.hpp"

#include <algorithm>

namespace rotofoot::gfx {
namespace {

bool is_nearest_to(int index, reference::Colour ideal) {
    const auto level = [](double value) {
        return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
    };
    constexpr std::array errors{0, -3, 3};
    for (int i = 0; i < 27; ++i) {
        const Rgb colour{level(ideal.r + errors[i % 3]), level(ideal.g + errors[i / 3 % 3]),
                         level(ideal.b + errors[i / 9])};
        if (many_colours().nearest(colour) == index) return true;
    }
    return false;
}

template <typename Make>
Framebuffer filled_with(Size size, const Make& make) {
    Framebuffer result(size);
    std::generate_n(result.surface().pixels, size.width * size.height, make);
    return result;
}

}  // namespace

glm::vec2 Dice::place(Size size) {
    return {real(-12, static_cast<float>(size.width) + 12), real(-12, static_cast<float>(size.height) + 12)};
}

Pose Dice::pose(Size target) {
    const glm::vec2 position = place(target);
    const float angle = whole(0, 4) == 0 ? 1.5707964F * static_cast<float>(whole(0, 3)) : real(-7, 7);
    Pose result = turned(position, angle, std::exp2(real(-1.5F, 2.5F)));
    if (whole(0, 3) == 0) result.y_axis = -result.y_axis;
    const glm::vec2 along = direction_of(real(0, 7));
    const float stretch = whole(0, 3) == 0 ? real(-0.5F, 2) : 0;
    for (glm::vec2* axis : {&result.x_axis, &result.y_axis})
        *axis += along * (axis->x * along.x + axis->y * along.y) * stretch;
    return result;
}

Framebuffer Dice::indices(Size size) {
    return filled_with(size, [&] { return byte(); });
}

Framebuffer Dice::mask(Size size) {
    return filled_with(size, [&] { return coverage(); });
}

Image Dice::opaque_image(Size size) {
    Image image = blank_image(size.width, size.height);
    for (Rgba& pixel : image.pixels) pixel = {byte(), byte(), byte(), 255};
    return image;
}

Image Dice::sprite_image(Size size) {
    Image image = opaque_image(size);
    const int margin = whole(0, 2);
    const int corner = whole(0, size.width);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool visible =
                x >= margin && y >= margin && x + y >= corner && x - y < size.width - corner / 2;
            image.at(x, y).a = visible ? coverage() : 0;
        }
    }
    return image;
}

const ColourTable& many_colours() {
    static const ColourTable table = [] {
        Dice dice(1);
        Palette palette;
        for (int index = 0; index < 256; ++index) palette.set(index, dice.colour());
        // Blending never gives these, so a pixel that was blended when it should have been kept shows up.
        return ColourTable(palette, {{224, 32}});
    }();
    return table;
}

const ColourTable& greys() {
    static const ColourTable table = [] {
        Palette palette;
        write_ramp(palette, whole_palette, {{0, 0, 0}, {255, 255, 255}});
        return ColourTable(palette);
    }();
    return table;
}

Trial::Trial(Dice& dice, Quality quality)
    : area_{dice.whole(0, 3), dice.whole(0, 3), dice.whole(1, 150), dice.whole(1, 36)},
      quality_(quality),
      before_(dice.indices({area_.right() + dice.whole(0, 1) * 3, area_.bottom() + area_.y})),
      after_(before_) {}

void Trial::require(const Expect& expect) const {
    const ConstSurface drawn = after_.surface().view(area_);
    require_indices([&](int x, int y, int old) -> int {
        const int got = drawn.at(x, y);
        const reference::Colour under = reference::opaque(many_colours().palette()[old]);
        const std::optional<reference::Colour> above = expect(x, y, under);
        if (!above || (above->a < 2.0 / 255 && got == old)) return got;
        if (above->a == 0) return old;
        return is_nearest_to(got, over(*above, under)) ? got : -1;
    });
}

void Trial::require_indices(const std::function<int(int, int, int)>& expect) const {
    const ConstSurface before = before_;
    const ConstSurface after = after_;
    for (int y = 0; y < after.height; ++y) {
        for (int x = 0; x < after.width; ++x) {
            const int old = before.at(x, y);
            const int wanted = area_.contains(x, y) ? expect(x - area_.x, y - area_.y, old) : old;
            if (after.at(x, y) != wanted) FAIL("Wrong index at " << x - area_.x << ", " << y - area_.y);
        }
    }
    SUCCEED();
}

void for_each_trial(int count, const std::function<void(Dice&, Trial&)>& test) {
    for (int seed = 0; seed < 2 * count; ++seed) {
        const Quality quality = seed % 2 == 0 ? Quality::nearest : Quality::filtered;
        INFO("Seed " << seed << (quality == Quality::nearest ? ", nearest" : ", filtered"));
        Dice dice(seed);
        Trial trial(dice, quality);
        test(dice, trial);
    }
}

std::optional<reference::Colour> clear_sample(const Image& image, reference::Point point, Quality quality,
                                              reference::Edge edge) {
    const auto on_boundary = [](double value) { return std::abs(value - std::round(value)) < 0.003; };
    if (quality == Quality::nearest && (on_boundary(point.x) || on_boundary(point.y))) return {};
    return reference::sample(image, point, quality, edge);
}

Brightness brightness_of(ConstSurface picture) {
    Brightness sum;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const double level = greys().palette()[picture.at(x, y)].g / 255.0;
            sum = {sum.total + level, {sum.centre.x + level * (x + 0.5), sum.centre.y + level * (y + 0.5)}};
        }
    }
    return {sum.total, {sum.centre.x / sum.total, sum.centre.y / sum.total}};
}

}  // namespace rotofoot::gfx
