#include "game/view/camera.hpp"

#include "game/ui/layout.hpp"
#include "game/view/lens.hpp"
#include "game/view/maths.hpp"
#include "game/view/stadium/plan.hpp"

namespace rotofoot::view {
namespace {

constexpr float follow_stiffness = 5;  // Per second.
constexpr float widest_follow_zoom = 0.51F;
constexpr float player_margin = 2.2F;  // Metres kept between a person's player and the edge of the screen.

/// Half of what the screen shows, in metres.
glm::vec2 half_view(const Framing& framing, float zoom) {
    return to_vector(framing.screen) / (2 * framing.pixels_per_metre() * zoom);
}

/// The box round people's players. With nobody playing, `low` is above `high`.
struct People {
    glm::vec2 low{1e6F}, high{-1e6F};

    explicit People(const replay::Snapshot& snapshot) {
        for (const replay::Seat& seat : snapshot.seats) {
            if (seat.player < 0 || !snapshot.players[seat.player].present) continue;
            low = glm::min(low, snapshot.players[seat.player].position);
            high = glm::max(high, snapshot.players[seat.player].position);
        }
    }

    /// The nearest point to `centre` from which all are within `reach`, or failing that their middle.
    [[nodiscard]] glm::vec2 kept_in_view(glm::vec2 centre, glm::vec2 reach) const {
        if (low.x > high.x) return centre;
        const glm::vec2 slack = glm::max(reach - (high - low) / 2.0F, 0.0F);
        return glm::clamp(centre, (low + high) / 2.0F - slack, (low + high) / 2.0F + slack);
    }
};

/// Between the net and those who celebrate near it.
glm::vec2 celebration(const replay::Snapshot& snapshot) {
    const glm::vec2 ball = snapshot.ball.position;
    glm::vec3 sum{ball, 1};
    for (const replay::Figure& figure : snapshot.players) {
        if (!figure.present || figure.action != sim::Action::celebrate) continue;
        sum += glm::vec3{figure.position, 1} * ease(24, 10, glm::distance(figure.position, ball)) *
               ease(0.5F, 1.5F, snapshot.phase_seconds);
    }
    return glm::vec2(sum) / sum.z;
}

glm::vec2 point_of_interest(const sim::Pitch& pitch, const replay::Snapshot& snapshot) {
    if (snapshot.period == sim::Period::shoot_out) return {pitch.half_length - pitch.penalty_distance, 0};
    if (snapshot.phase == sim::Phase::goal) return celebration(snapshot);
    const replay::Ball& ball = snapshot.ball;
    glm::vec2 point = ball.position;
    if (snapshot.phase > sim::Phase::kick_off &&
        snapshot.phase < sim::Phase::goal) {  // Show where a restart may go.
        const float way = (snapshot.restart_team == 0) == snapshot.home_attacks_right ? 1 : -1;
        const glm::vec2 to_box = glm::vec2{way * (pitch.half_length - pitch.penalty_distance), 0} - point;
        point += to_box * 11.0F / std::max(glm::length(to_box), 11.0F);
    } else if (ball.owner >= 0) {  // The dribbler runs steadily, where the ball goes in spurts.
        const replay::Figure& owner = snapshot.players[ball.owner];
        const bool attacks_right = (owner.team == 0) == snapshot.home_attacks_right;
        point = owner.position + owner.velocity * 0.6F + glm::vec2{attacks_right ? 3 : -3, 0};
    } else if (ball.landing) {
        point = glm::mix(point, *ball.landing, 0.65F);
    } else {
        point += glm::vec2(ball.velocity) * 0.38F;
    }
    // Near a goal, bring its mouth into the picture.
    const float danger = ease(pitch.half_length - 24, pitch.half_length - 10, std::abs(point.x));
    return glm::mix(point, glm::vec2{std::copysign(pitch.half_length, point.x), 0},
                    glm::vec2{0.2F, 0.36F} * danger);
}

Camera wanted_camera(const Framing& framing, const replay::Snapshot& snapshot) {
    const People people(snapshot);
    const glm::vec2 needed = glm::max(people.high - people.low, 0.0F) / 2.0F + 2.2F * player_margin;
    const glm::vec2 fit = half_view(framing, 1) / needed;
    const float zoom = std::clamp(std::min(fit.x, fit.y), widest_follow_zoom, 1.0F);
    const glm::vec2 half = half_view(framing, zoom);

    const glm::vec2 ball = snapshot.ball.position;
    glm::vec2 centre = point_of_interest(framing.pitch, snapshot);
    if (snapshot.period != sim::Period::shoot_out)
        centre = glm::clamp(centre, ball - half * 0.78F, ball + half * 0.78F);
    centre = people.kept_in_view(centre, half - 1.2F * player_margin);
    const glm::vec2 limit = glm::max(boards_corner(framing.pitch) + plan::shown_in_play - half, 0.0F);
    return {glm::clamp(centre, -limit, limit), zoom};
}

}  // namespace

float Framing::pixels_per_metre() const {
    return 16 * ui::layout_scale(screen);
}

Lens lens_of(const Framing& framing, const Camera& camera) {
    Lens lens{framing.screen,
              {0, 0},
              framing.pixels_per_metre() * camera.zoom,
              camera.angle,
              gfx::direction_of(camera.angle)};
    lens.origin = to_vector(framing.screen) / 2.0F - lens(camera.centre);
    if (camera.zoom == 1 && camera.angle == 0) lens.origin = glm::round(lens.origin);
    return lens;
}

glm::vec2 to_screen(const Framing& framing, const Camera& camera, glm::vec2 point) {
    return lens_of(framing, camera)(point);
}

glm::vec2 to_pitch(const Framing& framing, const Camera& camera, glm::vec2 pixel) {
    return lens_of(framing, camera).on_pitch(pixel);
}

Follow start_following(const Framing& framing, const replay::Snapshot& snapshot) {
    return {wanted_camera(framing, snapshot)};
}

void follow(Follow& follower, const Framing& framing, const replay::Snapshot& snapshot, float seconds) {
    const Camera wanted = wanted_camera(framing, snapshot);
    Camera& camera = follower.camera;

    // A critically damped spring, solved exactly so that it moves alike at any frame rate. It stiffens while
    // someone's player is off the screen, as after a switch or a jump to a restart.
    const glm::vec2 half = half_view(framing, camera.zoom);
    const float lost =
        glm::distance(camera.centre, People(snapshot).kept_in_view(camera.centre, half - player_margin));
    const float stiffness = follow_stiffness * (1 + 1.5F * ease(0, player_margin, lost));
    const float decay = std::exp(-stiffness * seconds);
    const glm::vec2 offset = camera.centre - wanted.centre;
    const glm::vec2 push = (follower.velocity + stiffness * offset) * seconds;
    camera.centre = wanted.centre + (offset + push) * decay;
    follower.velocity = (follower.velocity - stiffness * push) * decay;

    camera.zoom = std::lerp(wanted.zoom, camera.zoom, std::exp(-4 * seconds));
    if (wanted.zoom == 1 && camera.zoom > 0.998F) camera.zoom = 1;
}

Camera replay_camera(const Framing& framing, const replay::Snapshot& snapshot, float progress) {
    const glm::vec2 ball = snapshot.ball.position;
    const float closeness = ease(0, 0.8F, progress);
    // The turn must not depend on where the ball is, or it would swing round as the ball crossed a line.
    const float way = snapshot.home_attacks_right ? -1 : 1;
    const glm::vec2 goal{std::clamp(ball.x * 2, -framing.pitch.half_length, framing.pitch.half_length), 0};
    const glm::vec2 towards_goal = (goal - ball) * 0.3F;
    return {ball + towards_goal / (1 + glm::length(towards_goal) / 4), std::lerp(1.1F, 2.1F, closeness),
            way * std::lerp(-0.2F, 1.15F, ease(0, 1, progress))};
}

float overview_zoom(const Framing& framing) {
    const float town_radius = 0.47F * town_sheet.cell.width / town_pixels_per_metre(framing.pitch);
    return glm::length(half_view(framing, 1)) / town_radius;
}

Camera dive_camera(const Framing& framing, const Camera& landing, float progress) {
    if (progress >= 1) return landing;
    const float done = ease(0, 1, progress);
    const float from = overview_zoom(framing);
    // Equal steps of the logarithm look like a steady descent.
    return {landing.centre * done * done, from * std::pow(landing.zoom / from, done),
            landing.angle - 2.2F * (1 - done)};
}

}  // namespace rotofoot::view
