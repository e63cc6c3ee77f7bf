#include "engine/gfx/targets.hpp"

#include <hwy/targets.h>

#include "engine/gfx/ball.hpp"
#include "engine/gfx/blit.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"
#include "engine/gfx/rotozoom.hpp"
#include "engine/gfx/shadow.hpp"
#include "engine/gfx/shapes.hpp"
#include "tests/engine/gfx/trial.hpp"
#include "tests/support/golden.hpp"

namespace rotofoot::gfx {
namespace {

/// Draws with every technique at once.
class Sampler {
public:
    Sampler(const Image& picture, const Image& figure, const ColourTable& colours)
        : texture_(picture, colours, 32),
          bitmap_(to_indexed(picture, colours)),
          mip_levels_(make_mip_levels(bitmap_, colours, 2)),
          sprite_(figure, colours),
          mask_(to_mask(figure)),
          kit_(cycled(colours.palette(), whole_palette, 40), colours) {}

    void draw(const Canvas& canvas, Dice dice) const {
        const Size size = canvas.surface.size();
        rotozoom(canvas, texture_, {dice.place(size), dice.real(0, 7), dice.real(0.2F, 3)});
        rotozoom(canvas.view({0, 0, 50, 30}), bitmap_, {{16, 16}, dice.real(0, 7), dice.real(0.3F, 1)}, 0,
                 mip_levels_);
        cross_fade(canvas.view({50, 0, 30, 20}), canvas.surface, bitmap_, 0.4F);

        ShadowLayer shadows(size);
        shadows.add(sprite_.indexed(), dice.pose(size), canvas.quality);
        shadows.add_disc(dice.place(size), 14, 5, canvas.quality, 0.7F);
        shadows.cast(canvas, shadow_depth(4));
        for (const float opacity : {1.0F, 0.6F}) {
            draw_sprite(canvas, sprite_, dice.pose(size), opacity);
            draw_sprite(canvas, sprite_.indexed(), kit_, dice.pose(size), opacity);
        }
        draw_ball(canvas, sphere_, texture_, {dice.place(size), dice.real(8, 50), {{0.3F, 0.1F}, 1}});

        blit_keyed(canvas.surface, mask_, 80, -5, 0);
        blit_blended(canvas, bitmap_, mask_, 104, -5);
        draw_mask(canvas, mask_, 128, -5, dice.colour());
        draw_rect(canvas, {-4, 33, 90, 14}, {{0, 0, 0}, 0.6F}, 5);
        // One throw to a call, since compilers evaluate arguments in different orders.
        const Rgb colour = dice.colour();
        draw_arc(canvas, dice.place(size), 15, 3, 1, 4, {colour});
        draw_line(canvas, {3, 5}, dice.place(size), 1.5F, {colour, 0.8F});
    }

private:
    Texture texture_;
    Framebuffer bitmap_;
    MipLevels mip_levels_;
    Sprite sprite_;
    Framebuffer mask_;
    SpriteColours kit_;
    Sphere sphere_{50};
};

/// Restricts Highway to one target while it lives.
struct OnlyTarget {
    explicit OnlyTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    OnlyTarget(const OnlyTarget&) = delete;
    OnlyTarget& operator=(const OnlyTarget&) = delete;
    ~OnlyTarget() { hwy::SetSupportedTargetsForTest(0); }
};

}  // namespace

TEST_CASE("Every instruction set that this machine has draws the same pixels") {
    Dice art(15);
    const Image picture = art.opaque_image({32, 32});
    const Sampler sampler(picture, art.sprite_image({30, 26}), many_colours());
    std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    targets.push_back(HWY_STATIC_TARGET);

    for_each_trial(25, [&](Dice& dice, Trial& blank) {
        const auto drawn = [&] {
            Trial trial = blank;
            sampler.draw(trial.canvas(), dice);
            const Size size = trial.result().size();
            std::vector<std::uint32_t> pixels(size.width * size.height);
            expand(trial.result(), many_colours().palette(), pixels.data(), size.width * 4);
            return pixels;
        };
        const std::vector<std::uint32_t> best = drawn();
        for (const std::int64_t target : targets) {
            INFO(hwy::TargetName(target));
            const OnlyTarget only(target);
            REQUIRE((drawn() == best));
        }
    });
}

TEST_CASE("The techniques together match their golden frames") {
    Palette cube;
    for (int i = 0; i < 252; ++i) {
        const auto level = [](int step, int steps) {
            return static_cast<std::uint8_t>(step * 255 / (steps - 1));
        };
        cube.set(i, {level(i / 42, 6), level(i / 6 % 7, 7), level(i % 6, 6)});
    }
    const ColourTable colours(cube);
    Dice art(16);
    const Image picture = resize(art.opaque_image({4, 4}), {32, 32});
    const Sampler sampler(picture, resize(art.sprite_image({6, 6}), {24, 24}), colours);
    for (const Quality quality : {Quality::nearest, Quality::filtered}) {
        Framebuffer frame({160, 100});
        sampler.draw({frame, colours, quality}, Dice(3));
        const char* name = quality == Quality::nearest ? "techniques-nearest" : "techniques-filtered";
        const std::string difference = test::golden_difference(to_image(frame, cube), name, 0.001);
        INFO(difference);
        CHECK(difference.empty());
    }
}

}  // namespace rotofoot::gfx
