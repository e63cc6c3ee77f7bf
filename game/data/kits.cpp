#include "game/data/kits.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "game/data/colour_vision.hpp"
#include "game/data/teams.hpp"

namespace rotofoot::data {
namespace {

constexpr gfx::Rgb kit_white{244, 244, 240};
constexpr gfx::Rgb kit_black{24, 24, 28};
constexpr gfx::Rgb kit_yellow{255, 226, 30};

constexpr std::array<gfx::Rgb, 8> keeper_colours{{kit_yellow,
                                                  {70, 230, 240},
                                                  {255, 140, 20},
                                                  {255, 120, 200},
                                                  {130, 40, 210},
                                                  {150, 255, 130},
                                                  kit_white,
                                                  kit_black}};
constexpr std::array<gfx::Rgb, 4> referee_colours{{kit_black, kit_yellow, kit_white, {70, 230, 240}}};
constexpr std::array<gfx::Rgb, 3> spare_colours{kit_white, kit_black, kit_yellow};

/// Every colour that is up to `steps` steps from `centre` in each channel.
std::vector<gfx::Rgb> colours_around(gfx::Rgb centre, int steps, int step) {
    const auto moved = [&](int channel, int by) {
        return static_cast<std::uint8_t>(std::clamp(channel + by * step, 0, 255));
    };
    std::vector<gfx::Rgb> colours;
    for (int r = -steps; r <= steps; ++r) {
        for (int g = -steps; g <= steps; ++g) {
            for (int b = -steps; b <= steps; ++b) {
                colours.push_back({moved(centre.r, r), moved(centre.g, g), moved(centre.b, b)});
            }
        }
    }
    return colours;
}

/// The kit as it is, or with its shirt in the nearest shade that stands out from the turf: a team would
/// rather play in another red than give up red. Empty if no shade near enough does.
std::optional<replay::Kit> shaded_for(replay::Kit kit, gfx::Rgb turf) {
    if (least_difference(kit.shirt, turf) >= gap_from_turf) return kit;
    std::optional<gfx::Rgb> nearest;
    float furthest_allowed = 25;
    for (const gfx::Rgb shade : colours_around(kit.shirt, 3, 16)) {
        const float change = difference(shade, kit.shirt, Vision::normal);
        if (change >= furthest_allowed || least_difference(shade, turf) < gap_from_turf) continue;
        nearest = shade;
        furthest_allowed = change;
    }
    if (!nearest) return std::nullopt;
    if (kit.socks == kit.shirt) kit.socks = *nearest;
    kit.shirt = *nearest;
    return kit;
}

/// A colour at least `gap` from those worn, and clear of the turf: a favourite if one will do, or else
/// whichever has the most room.
gfx::Rgb free_colour(std::span<const gfx::Rgb> favourites, std::span<const gfx::Rgb> worn, float gap,
                     gfx::Rgb turf) {
    const auto room = [&](gfx::Rgb colour) {
        float least = least_difference(colour, turf) / gap_from_turf;
        for (const gfx::Rgb other : worn) least = std::min(least, least_difference(colour, other) / gap);
        return least;
    };
    for (const gfx::Rgb colour : favourites) {
        if (room(colour) >= 1) return colour;
    }
    return std::ranges::max(colours_around({128, 128, 128}, 2, 64), {}, room);
}

/// The team's own kits that can be worn on this turf, the first choice first.
std::vector<replay::Kit> wearable_kits(const Team& team, gfx::Rgb turf) {
    std::vector<replay::Kit> kits;
    for (const replay::Kit& kit : {team.home, team.away}) {
        if (const auto shaded = shaded_for(kit, turf)) kits.push_back(*shaded);
    }
    return kits;
}

/// A borrowed shirt, trimmed with the team's own colour.
replay::Kit spare_kit(const Team& team, std::span<const gfx::Rgb> worn, gfx::Rgb turf) {
    const gfx::Rgb shirt = free_colour(spare_colours, worn, gap_between_teams, turf);
    return {shirt, team.home.shirt, team.home.shorts, shirt};
}

/// The visitors change first, then the hosts, and only then does anyone borrow.
std::array<replay::Kit, 2> choose_kits(const Team& home, const Team& away, gfx::Rgb turf) {
    std::vector<replay::Kit> home_kits = wearable_kits(home, turf);
    const std::vector<replay::Kit> away_kits = wearable_kits(away, turf);
    for (const replay::Kit& hosts : home_kits) {
        for (const replay::Kit& visitors : away_kits) {
            if (least_difference(hosts.shirt, visitors.shirt) >= gap_between_teams) return {hosts, visitors};
        }
    }
    if (home_kits.empty() && !away_kits.empty()) {
        return {spare_kit(home, std::array{away_kits.front().shirt}, turf), away_kits.front()};
    }
    const replay::Kit hosts = home_kits.empty() ? spare_kit(home, {}, turf) : home_kits.front();
    return {hosts, spare_kit(away, std::array{hosts.shirt}, turf)};
}

}  // namespace

replay::Fixture make_fixture(const Team& home, const Team& away, const sim::Setup& setup,
                             replay::TimeOfDay time_of_day) {
    const gfx::Rgb turf = turf_colour(setup.turf, time_of_day);
    const auto [home_kit, away_kit] = choose_kits(home, away, turf);
    std::vector<gfx::Rgb> worn{home_kit.shirt, away_kit.shirt};
    const auto take = [&](std::span<const gfx::Rgb> favourites) {
        return worn.emplace_back(free_colour(favourites, worn, gap_between_shirts, turf));
    };

    replay::Fixture fixture;
    fixture.referee_shirt = take(referee_colours);
    fixture.sides[0] = {home.name, home.code, home_kit, take(keeper_colours)};
    fixture.sides[1] = {away.name, away.code, away_kit, take(keeper_colours)};
    fixture.pitch = sim::pitch_for(setup);
    fixture.mode = setup.mode;
    fixture.turf = setup.turf;
    fixture.time_of_day = time_of_day;
    return fixture;
}

}  // namespace rotofoot::data
