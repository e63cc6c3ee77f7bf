#include <pixman.h>

#include <cmath>
#include <memory>

#include "tests/bench/scene.hpp"

namespace rotofoot::bench {
namespace {

using PixmanImage = std::shared_ptr<pixman_image_t>;

/// With null `pixels`, pixman allocates them.
PixmanImage pixman_image(pixman_format_code_t format, int width, int height, std::uint32_t* pixels) {
    return {pixman_image_create_bits(format, width, height, pixels, width * 4), pixman_image_unref};
}

PixmanImage pixman_source(const Scene& scene) {
    PixmanImage source = pixman_image(PIXMAN_a8r8g8b8, scene.image.width, scene.image.height, nullptr);
    std::ranges::transform(scene.image.pixels, pixman_image_get_data(source.get()), [](gfx::Rgba pixel) {
        const auto times_alpha = [&](std::uint32_t value) { return (value * pixel.a + 127) / 255; };
        return times_alpha(255) << 24 | times_alpha(pixel.r) << 16 | times_alpha(pixel.g) << 8 |
               times_alpha(pixel.b);
    });
    const bool nearest = scene.quality == gfx::Quality::nearest;
    pixman_image_set_filter(source.get(), nearest ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, nullptr,
                            0);
    pixman_image_set_repeat(source.get(), scene.is_rotozoom() ? PIXMAN_REPEAT_NORMAL : PIXMAN_REPEAT_NONE);
    return source;
}

/// Draws `area` of the target with the source's `view.centre` at `place`.
void composite(pixman_op_t operation, pixman_image_t* source, pixman_image_t* target,
               const gfx::Rotozoom& view, glm::vec2 place, gfx::Rect area) {
    const double cosine = std::cos(view.angle) / view.zoom;
    const double sine = std::sin(view.angle) / view.zoom;
    const pixman_f_transform back{{{cosine, sine, view.centre.x - cosine * place.x - sine * place.y},
                                   {-sine, cosine, view.centre.y + sine * place.x - cosine * place.y},
                                   {0, 0, 1}}};
    pixman_transform fixed{};
    pixman_transform_from_pixman_f_transform(&fixed, &back);
    pixman_image_set_transform(source, &fixed);
    pixman_image_composite32(operation, source, nullptr, target, area.x, area.y, 0, 0, area.x, area.y,
                             area.width, area.height);
}

}  // namespace

Renderer pixman_renderer(const Scene& scene, Pixels& pixels) {
    const PixmanImage source = pixman_source(scene);
    const PixmanImage target = pixman_image(PIXMAN_a8r8g8b8, screen.width, screen.height, pixels.data());
    return [&scene, source, target](int frame) {
        if (scene.is_rotozoom()) {
            return composite(PIXMAN_OP_SRC, source.get(), target.get(), scene.views[frame],
                             glm::vec2(screen.width, screen.height) / 2.0F,
                             {0, 0, screen.width, screen.height});
        }
        // A disc needs only its own square at any angle, not the box round its turned corners.
        const int side = scene.image.width;
        const glm::vec2 half(static_cast<float>(side) / 2);
        for (const Placement& sprite : scene.placements[frame]) {
            const glm::ivec2 corner(std::floor(sprite.centre.x - half.x),
                                    std::floor(sprite.centre.y - half.y));
            composite(PIXMAN_OP_OVER, source.get(), target.get(), {half, sprite.angle}, sprite.centre,
                      {corner.x, corner.y, side + 1, side + 1});
        }
    };
}

}  // namespace rotofoot::bench
