#include <numbers>

#include "assets/source/key_colour.hpp"
#include "assets/source/stadium/pictures.hpp"
#include "game/view/chance.hpp"

namespace rotofoot::art {

gfx::Image paint_flag() {
    const view::GridSheet& sheet = view::flag_sheet;
    gfx::Image image = gfx::blank_image(sheet.size().width, sheet.size().height);
    for (int x = 0; x < image.width; ++x) {
        const int frame = x / sheet.cell.width;
        const float along = static_cast<float>(x % sheet.cell.width - 2) / 88;
        const float phase = 8 * along - 2 * std::numbers::pi_v<float> * static_cast<float>(frame) / 8;
        const float middle = 36 + 8 * std::sqrt(std::max(along, 0.0F)) * std::sin(phase);
        for (int y = 0; y < image.height; ++y) {
            const float across = (static_cast<float>(y) - middle) / (26 - 3 * along);
            const float fly = along + 0.03F * std::sin(phase + 2 * across);
            if (along < 0 || fly > 1 || std::abs(across) > 1) continue;
            const bool hem = std::abs(across) > 0.93F || fly > 0.98F;
            const float light = 0.46F + 0.11F * std::cos(phase + 0.9F * across);
            image.at(x, y) =
                key_colour(std::abs(across) < 0.33F ? view::Material::trim : view::Material::shirt,
                           hem ? light / 2 : light);
        }
    }
    return image;
}

gfx::Image paint_grass() {
    const int side = view::grass_sheet.cell.width;
    gfx::Image image = gfx::blank_image(side, side, {112, 112, 112, 255});
    view::Chance chance(1);
    for (int tuft = 0; tuft < 9000; ++tuft) {
        const float root_x = chance.between(0, static_cast<float>(side));
        const float root_y = chance.between(0, static_cast<float>(side));
        const float tone = chance.between(-34, 34);
        for (int blade = 0; blade < 3;
             ++blade) {  // Each is dark at the root and catches the light at the tip.
            const float slant = chance.between(-0.8F, 0.8F);
            const int length = 3 + chance.below(4);
            for (int step = 0; step < length; ++step) {
                const float tip = static_cast<float>(step) / static_cast<float>(length);
                const auto level = static_cast<std::uint8_t>(static_cast<int>(108 + tone + 64 * tip) & ~7);
                const int x = static_cast<int>(root_x + slant * static_cast<float>(step)) + side;
                const int y = static_cast<int>(root_y) - step + side;
                image.at(x % side, y % side) = {level, level, level, 255};
            }
        }
    }
    return image;
}

}  // namespace rotofoot::art
