#pragma once

#include "game/sim/setup.hpp"

namespace rotofoot::sim {

struct Slot {
    float depth;         // 0 in defence, 0.5 in midfield, 1 in attack.
    float side;          // About -1 on the left wing to 1 on the right.
    float overlap = 0;   // Depth that he adds when his team has the ball.
    float tracking = 0;  // Depth that he gives up when it has not.
};

/// Where outfield player `number` (from 0, defenders first) of `count` plays.
Slot formation_slot(Formation formation, int count, int number);

}  // namespace rotofoot::sim
