#pragma once

#include "engine/gfx/ball.hpp"

namespace rotofoot::screens::lab {

/// A ball that runs after the hand. Lengths are in units.
struct ChasingBall {
    static constexpr float diameter = 92;
    glm::vec2 position{0, 0};
    gfx::Roll roll{{0.5F, 0.5F}};
};

/// All that a person can change on a page. Every device works the same three things.
struct Knobs {
    glm::vec2 hand{0, 0};  ///< A point of the stage, in units.
    bool hand_taken = false;
    float dial = 0;  ///< From -1 to 1.
    int variant = 0;

    float seconds = 0;
    ChasingBall ball;
};

}  // namespace rotofoot::screens::lab
