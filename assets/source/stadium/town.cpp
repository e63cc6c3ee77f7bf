#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "assets/source/stadium/pictures.hpp"
#include "engine/gfx/convert.hpp"
#include "engine/gfx/resize.hpp"
#include "game/view/chance.hpp"
#include "game/view/sheets.hpp"

namespace rotofoot::art {
namespace {

using gfx::Rgb;

constexpr Rgb asphalt{66, 68, 78};
constexpr Rgb road_paint{214, 214, 208};
constexpr Rgb lawn{70, 128, 58};
constexpr float town_radius = 256;

struct Plot {
    float x, y, width, height;
};

/// Paints at three times the size, in pixels from the middle of the finished picture.
class Town {
public:
    gfx::Image paint() {
        fill({-256, -256, 512, 512}, lawn);
        constexpr std::array<float, 8> columns{-236, -170, -104, -35, 35, 104, 170, 236};
        constexpr std::array<float, 7> rows{-219, -153, -87, 0, 87, 153, 219};
        for (const float x : columns) street(x, true);
        for (const float y : rows) street(y, false);
        for (std::size_t row = 1; row < rows.size(); ++row) {
            for (std::size_t column = 1; column < columns.size(); ++column) {
                block({columns[column - 1] + 5, rows[row - 1] + 5, columns[column] - columns[column - 1] - 10,
                       rows[row] - rows[row - 1] - 10});
            }
        }
        fill({-99, -82, 198, 164}, view::plaza_colour);
        for (int step = -9; step <= 9; ++step) {
            for (const float side : {-1.0F, 1.0F}) {
                tree({10.5F * static_cast<float>(step), 80 * side}, 2.6F);
                tree({97 * side, 8.5F * static_cast<float>(step)}, 2.6F);
            }
        }
        surround_with_woods();
        return gfx::resize(image_, view::town_sheet.size());
    }

private:
    static constexpr int fineness = 3;

    template <typename Shade>
    void each_pixel(Plot plot, Shade shade) {
        const auto pixel = [&](float at) {
            return std::clamp(static_cast<int>((at + town_radius) * fineness), 0, image_.width);
        };
        for (int y = pixel(plot.y); y < pixel(plot.y + plot.height); ++y) {
            for (int x = pixel(plot.x); x < pixel(plot.x + plot.width); ++x) {
                gfx::Rgba& old = image_.at(x, y);
                const Rgb shaded =
                    shade(Rgb{old.r, old.g, old.b}, glm::vec2(x, y) / float{fineness} - town_radius);
                old = {shaded.r, shaded.g, shaded.b, 255};
            }
        }
    }

    void fill(Plot plot, Rgb colour, float opacity = 1) {
        each_pixel(plot, [&](Rgb old, glm::vec2) { return gfx::mix(old, colour, opacity); });
    }

    void disc(glm::vec2 centre, float radius, Rgb colour, float opacity = 1) {
        each_pixel({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                   [&](Rgb old, glm::vec2 at) {
                       return glm::distance(at, centre) < radius ? gfx::mix(old, colour, opacity) : old;
                   });
    }

    void tree(glm::vec2 at, float radius) {
        const Rgb leaves = gfx::mix({30, 84, 40}, {66, 124, 44}, chance_.between(0, 1));
        disc(at + radius * 0.45F, radius, {}, 0.35F);
        disc(at, radius, leaves);
        disc(at - radius * 0.25F, radius * 0.6F, {130, 184, 80}, 0.35F);
    }

    void car(glm::vec2 at, bool upright) {
        constexpr std::array<Rgb, 5> paints{
            {{220, 50, 44}, {236, 236, 240}, {50, 100, 210}, {240, 196, 56}, {160, 166, 178}}};
        const glm::vec2 half = upright ? glm::vec2{1, 2.1F} : glm::vec2{2.1F, 1};
        fill({at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y}, paints[chance_.below(5)]);
        fill({at.x - 0.7F, at.y - 0.7F, 1.4F, 1.4F}, {20, 28, 50}, 0.5F);
    }

    void street(float at, bool upright) {
        const auto strip = [&](float along, float length, float width) {
            return upright ? Plot{at - width / 2, along, width, length}
                           : Plot{along, at - width / 2, length, width};
        };
        fill(strip(-256, 512, 8), asphalt);
        for (int dash = -32; dash < 32; ++dash) {
            const auto along = static_cast<float>(dash * 8);
            fill(strip(along, 3.5F, 0.5F), road_paint);
            const float lane = at + (dash % 2 == 0 ? 2.0F : -2.0F);
            if (chance_.below(5) == 0)
                car(upright ? glm::vec2{lane, along} : glm::vec2{along, lane}, upright);
        }
    }

    void house(Plot plot) {
        constexpr std::array<Rgb, 4> tiles{{{196, 92, 62}, {170, 74, 56}, {112, 120, 140}, {208, 128, 80}}};
        fill({plot.x + 1.8F, plot.y + 1.8F, plot.width, plot.height}, {}, 0.4F);
        fill(plot, tiles[chance_.below(4)]);
        fill({plot.x, plot.y + plot.height / 2, plot.width, plot.height / 2}, {20, 10, 30}, 0.3F);
        fill({plot.x + 2, plot.y + 2, 1.4F, 1.4F}, road_paint);
    }

    void car_park(Plot plot) {
        fill(plot, asphalt);
        for (int row = 0; row < static_cast<int>(plot.height / 8); ++row) {
            for (int bay = 1; bay < static_cast<int>(plot.width / 3.2F); ++bay) {
                const glm::vec2 at{plot.x + 3.2F * static_cast<float>(bay),
                                   plot.y + 5 + 8 * static_cast<float>(row)};
                fill({at.x - 1.7F, at.y - 2.5F, 0.34F, 5}, road_paint);
                if (chance_.below(5) > 0) car(at, true);
            }
        }
    }

    void block(Plot plot) {
        fill({plot.x - 1, plot.y - 1, plot.width + 2, plot.height + 2}, view::plaza_colour);
        const glm::vec2 middle{plot.x + plot.width / 2, plot.y + plot.height / 2};
        if (glm::length(middle) < 150 && middle.x * middle.y > 1) return car_park(plot);
        fill(plot, lawn);
        const bool park = chance_.below(5) == 0;
        if (park) {
            disc(middle, 15, {196, 186, 150});
            disc(middle, 13, {60, 124, 196});
        }
        for (int count = 0; count < (park ? 46 : 22); ++count) {
            const glm::vec2 at{plot.x + chance_.between(3, plot.width - 3),
                               plot.y + chance_.between(3, plot.height - 3)};
            if (!park || glm::distance(at, middle) > 18) tree(at, chance_.between(2.2F, 4));
        }
        if (park) return;
        for (const float y : {plot.y + 2, middle.y - 5, plot.y + plot.height - 12}) {
            for (int number = 0; number < 4; ++number) {
                const float x = plot.x + 1.5F + plot.width / 4 * static_cast<float>(number);
                house({x, y, chance_.between(9, 12), chance_.between(8, 10)});
            }
        }
    }

    /// The picture ends in the flat colour that surrounds it when it is drawn.
    void surround_with_woods() {
        for (int count = 0; count < 5000; ++count) {
            const glm::vec2 at{chance_.between(-256, 256), chance_.between(-256, 256)};
            if (glm::length(at) > chance_.between(222, 246)) tree(at, chance_.between(3, 5));
        }
        each_pixel({-256, -256, 512, 512}, [](Rgb old, glm::vec2 at) {
            return gfx::mix(old, view::countryside_colour,
                            std::clamp((glm::length(at) - 238) / 17, 0.0F, 1.0F));
        });
    }

    gfx::Image image_ = gfx::blank_image(512 * fineness, 512 * fineness);
    view::Chance chance_{7};
};

}  // namespace

gfx::Image paint_town() {
    const gfx::Image town = Town().paint();
    // With at most 256 colours the file is a third of the size, and loads faster.
    const gfx::ColourTable colours(gfx::fit_palette(town));
    return to_image(to_indexed(town, colours), colours.palette());
}

}  // namespace rotofoot::art
