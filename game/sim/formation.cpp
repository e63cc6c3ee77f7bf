#include "game/sim/formation.hpp"

#include <array>
#include <cmath>

namespace rotofoot::sim {
namespace {

/// For each formation and each count of outfield players: defenders, midfielders and forwards, as digits.
constexpr std::array<std::array<int, max_team_size>, 5> line_ups{{
    {10, 101, 111, 211, 212, 222, 322, 332, 333, 433, 443},  // Balanced.
    {10, 110, 201, 211, 221, 321, 421, 431, 441, 541, 542},  // Defensive.
    {10, 101, 102, 112, 122, 213, 223, 323, 333, 343, 344},  // Attacking.
    {10, 101, 120, 202, 221, 222, 223, 242, 243, 424, 434},  // Wide.
    {10, 101, 111, 121, 131, 231, 232, 341, 351, 352, 452},  // Diamond.
}};

}  // namespace

Slot formation_slot(Formation formation, int count, int number) {
    const int digits = line_ups[static_cast<int>(formation)][count - 1];
    const std::array<int, 3> lines{digits / 100, digits / 10 % 10, digits % 10};
    int line = 0;
    for (; number >= lines[line]; ++line) number -= lines[line];

    const auto abreast = static_cast<float>(lines[line]);
    const float spread = formation == Formation::wide ? 2.7F : 2.2F;
    Slot slot{.depth = static_cast<float>(line) / 2,
              .side = (static_cast<float>(number) - (abreast - 1) / 2) * spread / (abreast + 0.2F)};
    // The other lines make up for a thin one, so that no formation is a handicap.
    const bool central = std::abs(slot.side) < 0.3F;
    if (line == 0 && lines[0] > 2 && !central) slot.overlap = 0.3F;
    if (line == 1 && lines[2] < 2) slot.overlap = 0.45F;
    if (line == 1 && lines[0] < 2) slot.tracking = 0.45F;
    if (line == 1 && lines[0] < 2 && count > 3 && (central || lines[2] >= 2)) slot.overlap = -0.3F;
    if (line == 1 && formation == Formation::defensive) slot.tracking = 0.25F;
    if (line == 2 && lines[1] == 0) slot.tracking = 0.2F;
    if (line > 0 && lines[1] == 1 && lines[2] == 1) slot.side = line == 1 ? -0.45F : 0.45F;
    return slot;
}

}  // namespace rotofoot::sim
