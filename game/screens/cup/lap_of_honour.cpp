#include "game/screens/cup/lap_of_honour.hpp"

#include <optional>

#include "game/screens/backdrop.hpp"
#include "game/screens/match/broadcast.hpp"
#include "game/screens/session.hpp"
#include "game/view/lens.hpp"
#include "game/view/maths.hpp"

namespace rotofoot::screens {
namespace {

constexpr float descent_seconds = 2.6F;
constexpr float held_trophy_width = 112;

/// By the touchline and clear of the dugouts, so that the stand fills the top of the picture.
glm::vec2 podium_of(const replay::Fixture& fixture) {
    return {-0.55F * fixture.pitch.half_length, 2.8F - fixture.pitch.half_width};
}

replay::Snapshot dance_at(const replay::Fixture& fixture, int team, float seconds) {
    constexpr glm::vec2 ring{9.5F, 4.2F};
    constexpr float radians_a_second = 0.42F;
    replay::Snapshot moment{.phase = sim::Phase::full_time,
                            .ball = {.position = {0, fixture.pitch.half_width, 0}}};
    for (int place = 0; place < sim::max_team_size; ++place) {
        const glm::vec2 out = gfx::direction_of(
            seconds * radians_a_second + 2 * view::pi * static_cast<float>(place) / sim::max_team_size);
        const glm::vec2 velocity = view::quarter_turn(out) * ring * radians_a_second;
        moment.players[team * sim::max_team_size + place] = {
            .present = true,
            .keeper = place == 0,
            .team = static_cast<std::uint8_t>(team),
            .shirt = static_cast<std::uint8_t>(place + 1),
            .action = sim::Action::celebrate,
            .position = podium_of(fixture) + out * ring,
            .velocity = velocity,
            .facing = glm::normalize(velocity),
            .stride = 3 * seconds + static_cast<float>(place)};
    }
    return moment;
}

class LapOfHonour : public Screen {
public:
    LapOfHonour(replay::Fixture fixture, int team) : broadcast_{std::move(fixture)}, team_(team) { dance(0); }

    Next update(Session& /*session*/, const Tick& tick) override {
        dance(tick.seconds);
        return {};
    }

    Drawn draw(Session& session, gfx::Surface frame) override {
        view::Scene scene = scene_of(session, broadcast_);
        const auto age = static_cast<float>(broadcast_.effects.seconds);
        const view::Camera close{podium_of(broadcast_.fixture) - glm::vec2{0, 3}, 0.96F,
                                 0.05F * std::sin(0.5F * age)};
        scene.camera = dive_camera(scene.stage.framing, close, age / descent_seconds);
        const ui::Painter painter = draw_pitch(session, scene, frame);
        if (!trophy_)
            trophy_ = load_sprite(session.assets, "trophy.png", held_trophy_width * painter.scale(),
                                  scene.stage.colours);

        // It swells past its size and settles, swaying as if held aloft.
        const float raised = std::max(age - 0.7F * descent_seconds, 0.0F);
        const float size = 1 - std::exp(-3.5F * raised) * std::cos(6 * raised);
        const glm::vec2 podium = to_screen(scene.stage.framing, scene.camera, podium_of(broadcast_.fixture));
        const glm::vec2 lift{0, (3 * std::sin(2 * age) - 38) * painter.scale()};
        draw_sprite(painter.canvas(), *trophy_,
                    gfx::turned(podium + lift, 0.07F * std::sin(1.3F * age), size));
        return drawn_from(scene);
    }

    [[nodiscard]] std::string_view title() const override { return "Champions"; }

private:
    void dance(float seconds) {
        view::Effects& effects = broadcast_.effects;
        broadcast_.moment =
            dance_at(broadcast_.fixture, team_, static_cast<float>(effects.seconds) + seconds);
        advance(effects, broadcast_.fixture, broadcast_.moment, seconds);
        effects.excitement[team_] = 1;
    }

    Broadcast broadcast_;
    int team_;
    std::optional<gfx::Sprite> trophy_;
};

}  // namespace

ScreenPtr open_lap_of_honour(const replay::Fixture& fixture, int team) {
    return std::make_unique<LapOfHonour>(fixture, team);
}

}  // namespace rotofoot::screens
