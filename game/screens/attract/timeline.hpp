#pragma once

#include <algorithm>

#include "game/view/maths.hpp"

namespace rotofoot::screens::attract {

/// A stretch of the loop, in seconds from its start.
struct Span {
    float from = 0;
    float to = 0;

    [[nodiscard]] constexpr bool contains(float seconds) const { return seconds >= from && seconds < to; }

    /// 0 before the span and 1 after it.
    [[nodiscard]] constexpr float share(float seconds) const {
        return std::clamp((seconds - from) / (to - from), 0.0F, 1.0F);
    }

    /// The same, starting and stopping gently.
    [[nodiscard]] constexpr float eased(float seconds) const { return view::ease(from, to, seconds); }

    /// 1 within the span, easing from and to 0 over `ramp` seconds at either end.
    [[nodiscard]] constexpr float presence(float seconds, float ramp) const {
        return Span{from, from + ramp}.eased(seconds) - Span{to - ramp, to}.eased(seconds);
    }
};

// The loop opens by cross-fading from the match that ended the last one. The first time round skips that.
constexpr Span fade_to_title{0, 2};
constexpr Span bend{8, 16};
/// The next match is set up at the darkest moment of this palette fade, where a slow frame cannot be seen.
constexpr Span blackout{14.4F, 15.6F};
constexpr float darkest = (blackout.from + blackout.to) / 2;
/// The ball bounces from then until the camera has climbed out of sight of it.
constexpr Span climb{21.5F, 26};
constexpr Span fade_to_match{24, 26};
constexpr Span dive{24, 31};
constexpr Span watching{30, 44};
constexpr Span comparison{43, 53};
constexpr Span controls_card{54, 62};
constexpr float loop_seconds = 63;

}  // namespace rotofoot::screens::attract
