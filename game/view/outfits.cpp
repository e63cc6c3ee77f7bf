#include "game/view/outfits.hpp"

#include "game/view/chance.hpp"

namespace rotofoot::view {
namespace {

struct Complexion {
    gfx::Rgb skin, hair;
};

constexpr std::array<Complexion, 8> complexions{{{{250, 196, 156}, {112, 66, 34}},
                                                 {{164, 104, 66}, {36, 30, 34}},
                                                 {{252, 204, 168}, {232, 180, 60}},
                                                 {{222, 160, 112}, {48, 36, 34}},
                                                 {{252, 200, 168}, {204, 98, 38}},
                                                 {{128, 80, 54}, {30, 26, 30}},
                                                 {{238, 180, 134}, {76, 48, 32}},
                                                 {{196, 134, 88}, {70, 44, 30}}}};

constexpr gfx::Rgb charcoal{38, 38, 46};
constexpr gfx::Rgb chalk{244, 244, 248};

int squad_number(const replay::Side& side, int place) {
    std::uint32_t hash = 0;
    for (const char letter : side.code) hash = scramble(hash + static_cast<std::uint8_t>(letter));
    return static_cast<int>(hash % 64) + place;
}

Outfit wearing(const replay::Kit& kit, int number) {
    const Complexion& looks = complexions[number % complexions.size()];
    return {kit.shirt, looks.skin, kit.trim, kit.socks, looks.skin, kit.shorts, charcoal, looks.hair};
}

}  // namespace

Outfit player_outfit(const replay::Side& side, int place, bool keeper) {
    const replay::Kit keeper_kit{side.keeper_shirt, gfx::mix(side.keeper_shirt, charcoal, 0.7F), charcoal,
                                 side.keeper_shirt};
    Outfit outfit = wearing(keeper ? keeper_kit : side.kit, squad_number(side, place));
    constexpr std::array<gfx::Rgb, 5> boots{{charcoal, chalk, {255, 146, 48}, charcoal, {255, 235, 77}}};
    outfit.boots = boots[squad_number(side, place) % boots.size()];
    if (keeper) outfit.gloves = chalk;
    return outfit;
}

int hair_style_of(const replay::Side& side, int place) {
    // Bare scalps are rare, since hair is what shows from above which way someone faces.
    constexpr std::array<int, 19> styles{0, 1, 2, 3, 7, 6, 0, 1, 4, 2, 7, 1, 5, 3, 0, 6, 2, 1, 7};
    return styles[squad_number(side, place) % styles.size()];
}

Outfit referee_outfit(const replay::Fixture& fixture) {
    Outfit outfit = wearing(
        {fixture.referee_shirt, gfx::mix(fixture.referee_shirt, chalk, 0.55F), charcoal, charcoal}, 6);
    outfit.hair = {168, 168, 176};
    return outfit;
}

Outfit fan_outfit(const replay::Side& side, int number) {
    const gfx::Rgb shirt = side.kit.shirt;
    const std::array<gfx::Rgb, fan_outfit_count> tops{shirt,
                                                      shirt,
                                                      gfx::mix(shirt, charcoal, 0.35F),
                                                      shirt,
                                                      side.kit.trim,
                                                      gfx::Rgb{64, 76, 112},
                                                      gfx::Rgb{196, 198, 208}};
    return wearing(
        {tops[number], number < 4 ? side.kit.trim : gfx::mix(tops[number], shirt, 0.6F), {48, 58, 92}, shirt},
        number);
}

Outfit bib_outfit(int number) {
    return wearing({{255, 146, 48}, {219, 223, 235}, charcoal, charcoal}, number);
}

gfx::SpriteColours dress(const Outfit& outfit, const Lighting& lighting, const gfx::ColourTable& colours,
                         float brightness) {
    gfx::Palette palette = colours_of(outfit);
    for (int index = 0; index < 256; ++index) palette.set(index, lighting.lit(palette[index], brightness));
    return {palette, colours};
}

}  // namespace rotofoot::view
