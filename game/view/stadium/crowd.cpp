#include "game/view/outfits.hpp"
#include "game/view/scenery.hpp"
#include "game/view/stadium/bowl.hpp"

namespace rotofoot::view {
namespace {

constexpr int light_levels = 3;  // The back rows are in the shade of the roof.
constexpr float seat_width = 0.95F;

struct Place {
    glm::vec2 position, outwards;
};

/// Fills one row of one bay. `place_at` takes a share of the bay's width.
template <typename PlaceAt>
void seat_row(Stadium& stadium, Chance& chance, int row, int team, PlaceAt place_at) {
    const float width =
        glm::distance(place_at(0).position, place_at(1).position) * (1 - 2 * Bowl::aisle_share);
    const int seats = rounded(width / seat_width);
    for (int seat = 0; seat < seats; ++seat) {
        if (chance.below(14) == 0) continue;
        const float share =
            (static_cast<float>(seat) + chance.between(0.4F, 0.6F)) / static_cast<float>(seats);
        const Place place = place_at(std::lerp(Bowl::aisle_share, 1 - Bowl::aisle_share, share));
        const int side = chance.below(8) == 0 ? 1 - team : team;
        const int colours = (side * light_levels + row * light_levels / plan::seat_rows) * fan_outfit_count +
                            chance.below(fan_outfit_count);
        const Fan fan{
            place.position + place.outwards * chance.between(-0.06F, 0.06F),
            glm::normalize(quarter_turn(place.outwards) * chance.between(-0.16F, 0.16F) - place.outwards),
            static_cast<std::uint8_t>(side),
            static_cast<std::uint8_t>(colours),
            static_cast<std::uint8_t>(chance.below(fan_sheet.rows)),
            static_cast<std::uint8_t>(chance.below(256))};
        stadium.fans.push_back(fan);
        if (row < 4 && chance.below(34) == 0) stadium.flag_wavers.push_back(fan);
    }
}

void seat_ring(Stadium& stadium, Chance& chance, const Bowl& bowl, int row) {
    const float out = plan::corner_radius + plan::seats + static_cast<float>(row) + 0.5F;
    int bay_number = 0;
    const auto next_team = [&] { return bay_number++ % 5 / 3; };  // Blocks of three home bays and two away.
    glm::vec2 outwards{0, -1};
    for (int side = 0; side < 4; ++side, outwards = quarter_turn(outwards)) {
        const glm::vec2 along = quarter_turn(outwards);
        const glm::vec2 start = (outwards - along) * bowl.core;
        const glm::vec2 end = (outwards + along) * bowl.core;
        const float bays = bowl.bays[side % 2];
        for (int bay = 0; bay < static_cast<int>(bays); ++bay) {
            seat_row(stadium, chance, row, next_team(), [&](float share) {
                return Place{glm::mix(start, end, (static_cast<float>(bay) + share) / bays) + outwards * out,
                             outwards};
            });
        }
        for (int bay = 0; bay < Bowl::corner_bays; ++bay) {
            seat_row(stadium, chance, row, next_team(), [&](float share) {
                const glm::vec2 turn =
                    gfx::direction_of((static_cast<float>(bay) + share) * pi / 2 / Bowl::corner_bays);
                const glm::vec2 radial = outwards * turn.x + along * turn.y;
                return Place{end + radial * out, radial};
            });
        }
    }
}

void draw_fan(const Pen& pen, const Stadium& stadium, const Wardrobe& wardrobe, const Fan& fan, FanPose pose,
              float jump = 0) {
    const Cutout& cutout = wardrobe.fans.at(static_cast<int>(pose), fan.head);
    draw_placed(
        pen.canvas,
        cutout.place(pen.lens, fan.position - fan.facing * 0.22F * jump, fan.facing, 1 + 0.22F * jump),
        stadium.fan_colours[fan.colours]);
}

bool sees_stands(const Lens& lens, const sim::Pitch& pitch) {
    const glm::vec2 size = to_vector(lens.canvas);
    return std::ranges::any_of(
        std::array<glm::vec2, 4>{{{0, 0}, {size.x, 0}, {0, size.y}, size}}, [&](glm::vec2 pixel) {
            const glm::vec2 beyond = glm::abs(lens.on_pitch(pixel)) - boards_corner(pitch);
            return std::max(beyond.x, beyond.y) > plan::track;
        });
}

}  // namespace

void seat_crowd(Stadium& stadium, const Pen& pen, const Site& site) {
    for (int team = 0; team < 2; ++team) {
        const replay::Side& side = site.fixture.sides[team];
        stadium.flag_colours[team] = dress(fan_outfit(side, 0), site.lighting, site.colours);
        for (int level = 0; level < light_levels; ++level) {
            const float brightness =
                (site.lighting.floodlit() ? 0.62F : 0.97F) * (1 - 0.16F * static_cast<float>(level));
            for (int number = 0; number < fan_outfit_count; ++number) {
                stadium.fan_colours.push_back(
                    dress(fan_outfit(side, number), site.lighting, site.colours, brightness));
            }
        }
    }
    Chance chance(11);
    for (int row = plan::seat_rows - 1; row >= 0; --row)
        seat_ring(stadium, chance, Bowl(site.fixture.pitch), row);
    const float dugout_back = -boards_corner(site.fixture.pitch).y - plan::track - plan::dugout_size.y;
    const auto in_dugout = [&](const Fan& fan) {
        return std::abs(std::abs(fan.position.x) - plan::dugout_middle) < plan::dugout_size.x / 2 + 0.3F &&
               fan.position.y < 0 && fan.position.y > dugout_back;
    };
    std::erase_if(stadium.fans, in_dugout);
    std::erase_if(stadium.flag_wavers, in_dugout);
    for (const Fan& fan : stadium.fans) {
        const FanPose resting = chance.below(2) == 0 ? FanPose::seated : FanPose::folded;
        draw_fan(pen, stadium, site.wardrobe, fan, fan.temper > 240 ? FanPose::scarf : resting);
    }
}

void draw_crowd(const Pen& pen, const Scene& scene) {
    const Scenery& scenery = *scene.stage.scenery;
    const Stadium& stadium = scenery.stadium;
    if (!sees_stands(pen.lens, scene.stage.fixture.pitch)) return;

    // From far above a jump is too small to see, and there would be thousands to draw.
    const bool near = pen.lens.scale > 0.45F * stadium.ground.pixels_per_metre;
    const auto& [home, away] = scene.effects.excitement;
    const std::array<int, 2> tempers{rounded(home * 256), rounded(away * 256)};
    for (const Fan& fan : stadium.fans) {
        if (fan.temper >= tempers[fan.team] || !near || !pen.lens.sees(fan.position, 1)) continue;
        const float beat =
            cycle(scene.effects.seconds, 2, static_cast<float>(scramble(fan.temper) % 16) / 16);
        const FanPose arms = beat > 0.2F && beat < 0.75F ? FanPose::cheering : FanPose::waving;
        draw_fan(pen, stadium, scenery.wardrobe, fan, fan.temper % 5 == 0 ? FanPose::scarf : arms,
                 4 * beat * (1 - beat));
    }

    for (const Fan& fan : stadium.flag_wavers) {
        if (!pen.lens.sees(fan.position, 2.2F)) continue;
        const float offset = static_cast<float>(fan.temper) / 256;
        const float sway = gfx::direction_of(2 * pi * cycle(scene.effects.seconds, 0.55, offset)).y;
        const glm::vec2 up = glm::normalize(quarter_turn(fan.facing) * 0.45F * sway - fan.facing);
        const glm::vec2 fly = quarter_turn(up);
        const auto frame = static_cast<int>(cycle(scene.effects.seconds, 1.3, offset) * flag_sheet.columns);
        draw_placed(pen.canvas,
                    scenery.wardrobe.flag.at(frame).place(pen.lens, fan.position + up * 1.05F + fly * 0.82F,
                                                          fly, 0.85F),
                    stadium.flag_colours[fan.team]);
        pen.line(fan.position + up * 0.2F, fan.position + up * 1.55F, 0.06F, {{220, 220, 226}});
    }
}

}  // namespace rotofoot::view
