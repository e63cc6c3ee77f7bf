#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "game/replay/fixture.hpp"
#include "game/replay/snapshot.hpp"
#include "game/view/camera.hpp"
#include "game/view/chance.hpp"

namespace rotofoot::view {

inline constexpr float slide_mark_seconds = 25;
inline constexpr float trail_life = 0.26F;
inline constexpr float notice_seconds = 1.8F;

/// Keeps the latest items: a new one takes the place of the oldest.
template <typename T, int Capacity>
struct Recent {
    std::array<T, Capacity> items{};
    int next = 0;

    void add(const T& item) {
        items[next] = item;
        next = (next + 1) % Capacity;
    }
};

/// A clod of turf, a drop of spray or a scrap of confetti.
struct Particle {
    glm::vec3 position{};
    glm::vec3 velocity{};
    gfx::Rgb colour;
    bool flutters = false;
    float life = 0;  ///< Seconds left.
};

/// A streak on the grass or behind the ball.
struct Streak {
    glm::vec2 from{}, to{};
    float life = 0;
};

struct Bulge {
    glm::vec2 where{};
    float strength = 0;
    float age = 0;
};

/// A foul or a card that the banner is announcing.
struct Notice {
    sim::Event event;
    float age = 0;
};

/// All that the picture remembers from one frame to the next. A plain value that never allocates: start from
/// Effects{}, and again after a jump in time.
struct Effects {
    Chance chance;
    double seconds = 0;

    std::optional<glm::vec2> last_ball;
    Recent<Particle, 256> particles;
    Recent<Streak, 24> slide_marks;
    std::array<std::int8_t, sim::max_players> marking{};  ///< One more than the mark each slide is leaving.
    Recent<Streak, 32> trail;
    float trail_seconds = 0;            ///< For how much longer the ball leaves a trail.
    std::array<Bulge, 2> nets{};        ///< Left, right.
    std::array<float, 2> excitement{};  ///< Of each side's supporters: at 1, all are jumping.
    float shake = 0;
    float flash = 0;
    float radar_opacity = 1;
    std::optional<Notice> notice;
    std::optional<sim::Event> last_goal;
    std::optional<float> penalty_failed;  ///< Seconds since a kick in a shoot-out did.
    bool keeper_touched = false;          ///< Since the last whistle.
};

/// Call for each event of the match.
void react(Effects& effects, const replay::Fixture& fixture, const sim::Event& event);

/// Call once a frame, unless paused, with the snapshot about to be drawn.
void advance(Effects& effects, const replay::Fixture& fixture, const replay::Snapshot& snapshot,
             float seconds);

/// Fades the radar while play passes beneath it. Call once a frame where the HUD is shown.
void clear_radar_from_play(Effects& effects, const Framing& framing, const Camera& camera,
                           const replay::Snapshot& snapshot, float seconds);

/// `camera` jolted by a goal or the woodwork. Aim through the steady one.
[[nodiscard]] Camera shaken(Camera camera, const Effects& effects);

}  // namespace rotofoot::view
