#include <cmath>
#include <memory>

#include "engine/gfx/blit.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/gfx/sprite.hpp"
#include "tests/bench/scene.hpp"
#include "tests/bench/workload.hpp"
#include "tests/engine/gfx/reference.hpp"

namespace rotofoot::bench {
namespace {

using IdealFrame = std::vector<reference::Colour>;

/// A scene, the engine's data for it, and the pixels that all renderers share.
struct Contest {
    Scene scene;
    gfx::ColourTable colours{gfx::fit_palette(scene.image)};
    gfx::Texture texture{scene.image, colours};
    gfx::Sprite sprite{scene.image, colours};
    gfx::Framebuffer frame{screen};
    Pixels pixels = Pixels(screen.width * screen.height);

    void draw(int number) {
        const gfx::Canvas canvas{frame, colours, scene.quality};
        if (scene.is_rotozoom()) {
            gfx::rotozoom(canvas, texture, scene.views[number]);
        } else {
            for (const Placement& place : scene.placements[number]) {
                gfx::draw_sprite(canvas, sprite, gfx::turned(place.centre, place.angle));
            }
        }
        gfx::expand(frame, colours.palette(), pixels.data(), screen.width * 4);
    }

    void clear() {
        gfx::fill(frame, 0);
        gfx::expand(frame, colours.palette(), pixels.data(), screen.width * 4);
    }
};

IdealFrame ideal_frame(const Scene& scene, int number, gfx::Rgb background) {
    IdealFrame ideal(screen.width * screen.height, reference::opaque(background));
    const auto draw = [&](const gfx::Pose& pose, glm::vec2 pivot, gfx::Rect box, reference::Edge edge) {
        const gfx::Rect area = gfx::intersect(box, {0, 0, screen.width, screen.height});
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                reference::Colour& pixel = ideal[y * screen.width + x];
                pixel =
                    over(sample(scene.image, reference::source_point(pose, pivot, x, y), scene.quality, edge),
                         pixel);
            }
        }
    };
    if (scene.is_rotozoom()) {
        const gfx::Rotozoom& view = scene.views[number];
        draw(gfx::turned(glm::vec2(screen.width, screen.height) / 2.0F, view.angle, view.zoom), view.centre,
             {0, 0, screen.width, screen.height}, reference::Edge::wrap);
        return ideal;
    }
    const int side = scene.image.width;
    for (const Placement& place : scene.placements[number]) {
        const glm::ivec2 corner = glm::ivec2(place.centre) - side / 2 - 2;
        draw(gfx::turned(place.centre, place.angle), glm::vec2(side, side) / 2.0F,
             {corner.x, corner.y, side + 5, side + 5}, reference::Edge::transparent);
    }
    return ideal;
}

double squared_error(reference::Colour ideal, std::uint32_t pixel) {
    const auto squared = [&](double channel, int shift) {
        const double error = channel - (pixel >> shift & 255);
        return error * error;
    };
    return squared(ideal.r, 16) + squared(ideal.g, 8) + squared(ideal.b, 0);
}

/// `error(frame, pixel)` is the squared error of one pixel.
template <typename Error>
double psnr_of(const std::vector<IdealFrame>& frames, const Error& error) {
    double sum = 0;
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        for (std::size_t pixel = 0; pixel < frames[frame].size(); ++pixel) sum += error(frame, pixel);
    }
    return 10 * std::log10(255.0 * 255 * 3 * screen.width * screen.height *
                           static_cast<double>(frames.size()) / sum);
}

/// Scores the first frames of every contender, and the best that the palette could do by searching all of it.
void add_psnr(Workload& workload, Contest& contest) {
    std::vector<IdealFrame> ideal(3);
    for (int frame = 0; frame < std::ssize(ideal); ++frame) {
        ideal[frame] = ideal_frame(contest.scene, frame, contest.colours.palette()[0]);
    }
    for (Contender& contender : workload.contenders) {
        contender.psnr = psnr_of(ideal, [&](int frame, std::size_t pixel) {
            if (pixel == 0) {
                contest.clear();
                contender.draw(frame);
            }
            return squared_error(ideal[frame][pixel], contest.pixels[pixel]);
        });
    }
    workload.palette_psnr = psnr_of(ideal, [&](int frame, std::size_t pixel) {
        double least = HUGE_VAL;
        for (const std::uint32_t entry : contest.colours.lookup().packed) {
            least = std::min(least, squared_error(ideal[frame][pixel], entry));
        }
        return least;
    });
}

Workload contest_over(Scene subject) {
    const auto contest = std::make_shared<Contest>(Contest{std::move(subject)});
    const Scene& scene = contest->scene;
    Workload workload{.frames = scene.frames(), .on_every_target = true};
    workload.contenders = {{engine_name, [contest](int frame) { contest->draw(frame); }},
                           {"pixman", pixman_renderer(scene, contest->pixels)},
                           {"sdl2_gfx", sdl_gfx_renderer(scene, contest->pixels)},
                           {"sdl2", sdl_copy_renderer(scene, contest->pixels)}};
    if (scene.quality == gfx::Quality::nearest) {
        workload.contenders.push_back({"sdl2-geometry", sdl_geometry_renderer(scene, contest->pixels)});
    } else {
        add_psnr(workload, *contest);
    }
    return workload;
}

}  // namespace

std::vector<Recipe> peer_workloads() {
    std::vector<Recipe> recipes;
    add_in_both_qualities(recipes, "rotozoom",
                          [](gfx::Quality quality) { return contest_over(rotozoom_scene(quality)); });
    for (const int diameter : {32, 128}) {
        add_in_both_qualities(recipes, "sprites" + std::to_string(diameter), [=](gfx::Quality quality) {
            return contest_over(sprite_scene(diameter, 100, quality));
        });
    }
    return recipes;
}

}  // namespace rotofoot::bench
