// Paints the players and the spectators: skeletons are posed, fleshed out in clay and rendered from above.
#include <cstdio>
#include <filesystem>
#include <numbers>
#include <stdexcept>

#include "assets/source/figures/numbers.hpp"
#include "assets/source/figures/postures.hpp"
#include "assets/source/key_colour.hpp"
#include "engine/gfx/surface.hpp"
#include "engine/platform/image_file.hpp"

namespace rotofoot::art {
namespace {

using view::Animation;

constexpr float player_head_size = 0.88F;

bool touches_edge(const gfx::Image& cell) {
    const gfx::Rect inside{1, 1, cell.width - 2, cell.height - 2};
    for (int y = 0; y < cell.height; ++y) {
        for (int x = 0; x < cell.width; ++x) {
            if (cell.at(x, y).a > 0 && !inside.contains(x, y)) return true;
        }
    }
    return false;
}

template <typename PaintCell>
gfx::Image paint_grid(const view::GridSheet& grid, PaintCell paint_cell) {
    gfx::Image sheet = gfx::blank_image(grid.size().width, grid.size().height);
    for (int index = 0; index < grid.columns * grid.rows; ++index) {
        const int column = index % grid.columns;
        const int row = index / grid.columns;
        const gfx::Image cell = paint_cell(column, row);
        if (touches_edge(cell)) {
            throw std::runtime_error("cell " + std::to_string(index) + " does not fit " +
                                     std::string(grid.file));
        }
        for (int y = 0; y < cell.height; ++y) {
            std::copy_n(&cell.at(0, y), cell.width, &sheet.at(column * cell.width, row * cell.height + y));
        }
    }
    return sheet;
}

Clay plain_head(const Body& body) {
    return {{{body.head, head_radius * player_head_size, Material::skin}}};
}

void mark_neck(gfx::Image& cell, glm::vec3 head) {
    const int x = cell.width / 2 + static_cast<int>(std::lround(head.x * view::art_pixels_per_metre));
    const int y = cell.height / 2 + static_cast<int>(std::lround(head.y * view::art_pixels_per_metre));
    for (int dy = -2; dy < 2; ++dy) std::fill_n(&cell.at(x - 2, y + dy), 4, key_colour(Material::neck, 0.4F));
}

gfx::Image paint_animation(Animation animation) {
    const view::AnimationSheet& sheet = sheet_of(animation);
    const gfx::Size size{sheet.cell, sheet.cell};
    return paint_grid({sheet.name, sheet.frames, sheet.size().height / sheet.cell, size},
                      [&](int frame, int row) {
                          Body body = model_body(posture_of(animation, frame));
                          if (row == 1) return render_from_above(body.legs, {}, size);
                          if (sheet.layers == view::Layers::whole) body.trunk.add(body.legs);
                          gfx::Image cell = render_from_above(body.trunk, plain_head(body), size);
                          mark_neck(cell, body.head);
                          return cell;
                      });
}

gfx::Image paint_head(int style, int tilt) {
    constexpr std::array<float, 3> pitches{-24, -72, 48};
    return render_from_above(model_head(style, pitches.at(tilt)).placed(player_head_size), {},
                             view::head_sheet.cell);
}

gfx::Image paint_silhouette(int column, int row) {
    const std::array stances{posture_of(Animation::idle, 0), posture_of(Animation::celebrate, 3),
                             posture_of(Animation::kick, 1)};
    const int stance = column - static_cast<int>(view::Stance::still);
    Body body = model_body(stance < 0 ? posture_of(Animation::run, column) : stances.at(stance));
    body.trunk.add(body.legs);
    body.trunk.add(plain_head(body));
    return render_silhouette(body.trunk, static_cast<float>(row - 2) * std::numbers::pi_v<float> / 4);
}

void add_scarf(Clay& clay, glm::vec3 head) {
    const glm::vec3 middle = head + glm::vec3{-0.5F, 0, 0.45F};
    for (int bar = -3; bar <= 3; ++bar) {
        const glm::vec3 at = middle + glm::vec3{0, 0.27F * static_cast<float>(bar), 0};
        const glm::vec3 half{0, 0.07F, 0};
        clay.rod({at - half, 0.17F, bar % 2 == 0 ? Material::socks : Material::trim}, at + half, 0.17F);
    }
}

void add_long_lens(Clay& clay, glm::vec3 head) {
    clay.rod({head + glm::vec3{0.42F, -0.14F, 0}, 0.17F, Material::plain, 0.3F},
             head + glm::vec3{0.42F, 0.14F, 0}, 0.17F);
    clay.rod({head + glm::vec3{0.6F, 0, 0}, 0.13F, Material::plain, 1.7F}, head + glm::vec3{0.95F, 0, 0},
             0.17F);
    clay.blobs.push_back({head + glm::vec3{1.02F, 0, 0}, 0.18F, Material::plain, 0.3F});
}

gfx::Image paint_fan(int column, int row) {
    constexpr std::array<int, 3> hair_styles{0, 1, 2};
    const auto pose = static_cast<view::FanPose>(column);
    const bool photographer = pose == view::FanPose::photographer;
    Body body = model_body(posture_of(pose));
    // Below the knee, legs are hidden by the row in front.
    std::erase_if(body.legs.blobs, [](const Blob& blob) { return blob.material != Material::shorts; });
    body.trunk.add(body.legs);
    body.trunk.add(model_head(hair_styles.at(row), photographer ? -10 : -58).placed(1.3F, body.head));
    if (pose == view::FanPose::scarf) add_scarf(body.trunk, body.head);
    if (photographer) add_long_lens(body.trunk, body.head);
    return render_from_above(body.trunk.placed(0.55F), {}, view::fan_sheet.cell);
}

void paint_figures(const std::filesystem::path& folder) {
    create_directories(folder / "figures");
    create_directories(folder / "stadium");
    for (std::size_t index = 0; index < view::animation_sheets.size(); ++index) {
        platform::save_png(paint_animation(static_cast<Animation>(index)),
                           folder / view::animation_sheets[index].file());
    }
    platform::save_png(paint_grid(view::head_sheet, paint_head), folder / view::head_sheet.file);
    platform::save_png(
        paint_grid(view::number_sheet, [](int column, int) { return paint_number(column + 1); }),
        folder / view::number_sheet.file);
    platform::save_png(paint_grid(view::silhouette_sheet, paint_silhouette),
                       folder / view::silhouette_sheet.file);
    platform::save_png(paint_grid(view::fan_sheet, paint_fan), folder / view::fan_sheet.file);
}

}  // namespace
}  // namespace rotofoot::art

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: paint_figures ASSETS_FOLDER");
    rotofoot::art::paint_figures(argv[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
