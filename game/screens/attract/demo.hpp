#pragma once

#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/live_match.hpp"

// The second half of the attract loop: the computer playing itself.

namespace rotofoot::screens::attract {

struct Demo {
    LiveMatch live;
    Broadcast broadcast;
    glm::vec2 close_up{0, 0};  ///< Trails the ball more tightly than the usual camera, in metres.
};

/// Two teams chosen by `seed`. The time of day and the weather go round with `loop`.
Demo start_demo(Session& session, std::uint64_t seed, int loop);

/// `clock` is seconds into the loop, and runs past its end while the match fades into the next title.
void advance(Demo& demo, const Session& session, const Tick& tick, float clock);

Drawn draw_demo(Session& session, const Demo& demo, gfx::Surface frame, float clock);

}  // namespace rotofoot::screens::attract
