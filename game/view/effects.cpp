#include "game/view/effects.hpp"

#include "engine/gfx/pose.hpp"
#include "game/ui/colours.hpp"
#include "game/view/lighting.hpp"
#include "game/view/maths.hpp"

namespace rotofoot::view {
namespace {

using sim::EventKind;

void throw_turf(Effects& effects, const replay::Fixture& fixture, glm::vec2 at, glm::vec2 velocity,
                int clods) {
    const Lighting lighting(fixture);
    Chance& chance = effects.chance;
    for (int clod = 0; clod < clods; ++clod) {
        const glm::vec2 way = gfx::direction_of(chance.between(0, 2 * pi));
        const glm::vec2 scatter = way * chance.between(0.5F, 3.5F);
        const gfx::Rgb colour = chance.below(2) == 0
                                    ? lighting.turf(1.4F)
                                    : lighting.turf(fixture.turf == sim::Turf::dry ? 0.75F : 1.4F, 1);
        effects.particles.add({{at, 0.1F},
                               {velocity + scatter, chance.between(2, 6)},
                               colour,
                               false,
                               chance.between(0.35F, 0.7F)});
    }
}

void fire_confetti(Effects& effects, const replay::Fixture& fixture, const sim::Event& goal) {
    const replay::Kit& kit = fixture.sides[goal.team == 1 ? 1 : 0].kit;
    const std::array colours{kit.shirt, kit.shirt, kit.trim, rgb(ui::Colour::white), rgb(ui::Colour::gold)};
    const float side = goal.position.x < 0 ? -1 : 1;
    Chance& chance = effects.chance;
    for (int scrap = 0; scrap < 200; ++scrap) {
        const glm::vec3 from{
            side * (fixture.pitch.half_length + fixture.pitch.run_off + chance.between(3, 8)),
            chance.between(-11, 11), 3};
        const glm::vec3 velocity{-side * chance.between(4, 44), chance.between(-9, 9), chance.between(3, 9)};
        effects.particles.add({from, velocity, colours[chance.below(5)], true, chance.between(2.2F, 3.8F)});
    }
}

void excite(Effects& effects, int team, float level) {
    if (team == 0 || team == 1) effects.excitement[team] = std::max(effects.excitement[team], level);
}

void move_particles(Effects& effects, float seconds) {
    const float drag = std::exp(-1.7F * seconds);
    for (Particle& particle : effects.particles.items) {
        if (particle.life <= 0) continue;
        particle.life -= seconds;
        particle.velocity.z -= (particle.flutters ? 4.0F : 20.0F) * seconds;
        if (particle.flutters) particle.velocity *= drag;
        particle.position += particle.velocity * seconds;
        if (particle.position.z <= 0)
            particle = {
                {glm::vec2(particle.position), 0}, {}, particle.colour, particle.flutters, particle.life};
    }
}

void mark_slides(Effects& effects, const replay::Fixture& fixture, const replay::Snapshot& snapshot,
                 float seconds) {
    for (int player = 0; player < sim::max_players; ++player) {
        const replay::Figure& figure = snapshot.players[player];
        std::int8_t& marking = effects.marking[player];
        if (!figure.present || figure.action != sim::Action::slide) {
            marking = 0;
            continue;
        }
        if (marking == 0 || glm::distance(effects.slide_marks.items[marking - 1].to, figure.position) > 3) {
            marking = static_cast<std::int8_t>(effects.slide_marks.next + 1);
            effects.slide_marks.add({figure.position, figure.position, slide_mark_seconds});
        }
        effects.slide_marks.items[marking - 1].to = figure.position;
        const float clods = seconds * 7 * glm::length(figure.velocity) + effects.chance.between(0, 1);
        throw_turf(effects, fixture, figure.position + figure.facing, figure.velocity * 0.5F,
                   std::min(static_cast<int>(clods), 8));
    }
}

void lay_trail(Effects& effects, const replay::Ball& ball) {
    const glm::vec2 at = ball.position;
    if (effects.trail_seconds <= 0 || glm::length(ball.velocity) < 13 || ball.owner >= 0) {
        effects.last_ball.reset();
        return;
    }
    const float moved = effects.last_ball ? glm::distance(*effects.last_ball, at) : 100;
    if (moved < 0.3F) return;  // At a high frame rate, short pieces would use up the trail.
    if (moved < 4) effects.trail.add({*effects.last_ball, at, trail_life});
    effects.last_ball = at;
}

/// In a shoot-out, play goes on for a moment after a kick has been counted.
bool penalty_has_failed(const replay::Snapshot& snapshot) {
    const auto [home, away] = snapshot.shoot_out.taken;
    return snapshot.period == sim::Period::shoot_out && snapshot.phase == sim::Phase::play &&
           (home > away) == (snapshot.restart_team == 0);
}

}  // namespace

void react(Effects& effects, const replay::Fixture& fixture, const sim::Event& event) {
    const bool save = event.kind == EventKind::parry || event.kind == EventKind::catch_ball;
    if (save && !effects.penalty_failed) effects.keeper_touched = true;
    if (event.kind == EventKind::whistle) effects.keeper_touched = false;
    switch (event.kind) {
        case EventKind::shot:
            if (event.strength > 0.4F) effects.trail_seconds = 1.2F;
            throw_turf(effects, fixture, event.position, {}, 5);
            excite(effects, event.team, 0.25F);
            break;
        case EventKind::bounce:
            if (fixture.turf != sim::Turf::dry) throw_turf(effects, fixture, event.position, {}, 4);
            break;
        case EventKind::woodwork:
            effects.shake = std::max(effects.shake, 0.8F * event.strength);
            [[fallthrough]];
        case EventKind::near_miss:
        case EventKind::parry: excite(effects, event.team, 0.5F); break;
        case EventKind::net: {
            Bulge& net = effects.nets[event.position.x < 0 ? 0 : 1];
            if (net.strength == 0 || net.age > 0.7F) net = {event.position, 0.7F + 0.9F * event.strength};
            break;
        }
        case EventKind::goal:
        case EventKind::own_goal:
            effects.last_goal = event;
            effects.shake = effects.flash = 1;
            effects.excitement = {};
            excite(effects, event.team, 1.6F);  // Above 1, so that everyone stays up for a while.
            if (fixture.mode != sim::Mode::practice) fire_confetti(effects, fixture, event);
            break;
        case EventKind::foul:
        case EventKind::yellow_card:
        case EventKind::red_card: effects.notice = Notice{event}; break;
        default: break;
    }
}

void advance(Effects& effects, const replay::Fixture& fixture, const replay::Snapshot& snapshot,
             float seconds) {
    const auto run_down = [&](float& value, float rate = 1) {
        value = std::max(0.0F, value - rate * seconds);
    };
    effects.seconds += seconds;
    run_down(effects.shake, 2.2F);
    run_down(effects.flash, 1.6F);
    run_down(effects.trail_seconds);
    for (float& excitement : effects.excitement) run_down(excitement, 0.2F);
    for (Streak& mark : effects.slide_marks.items) run_down(mark.life);
    for (Streak& piece : effects.trail.items) run_down(piece.life);
    for (Bulge& net : effects.nets) net.age = std::min(net.age + seconds, 10.0F);
    effects.penalty_failed = penalty_has_failed(snapshot)
                                 ? std::optional(effects.penalty_failed.value_or(0) + seconds)
                                 : std::nullopt;
    if (effects.notice) effects.notice->age += seconds;
    if (effects.notice && effects.notice->age > notice_seconds) effects.notice.reset();
    if (snapshot.phase == sim::Phase::full_time && snapshot.score[0] != snapshot.score[1]) {
        excite(effects, snapshot.score[0] > snapshot.score[1] ? 0 : 1, 0.9F);
    }
    if (snapshot.phase < sim::Phase::goal) {  // Supporters rise as their side nears the other's goal.
        const float home_attack = snapshot.ball.position.x / fixture.pitch.half_length *
                                  (snapshot.home_attacks_right ? 1.0F : -1.0F);
        excite(effects, 0, 0.02F + 0.1F * ease(0.5F, 0.9F, home_attack));
        excite(effects, 1, 0.02F + 0.1F * ease(0.5F, 0.9F, -home_attack));
    }

    move_particles(effects, seconds);
    mark_slides(effects, fixture, snapshot, seconds);
    lay_trail(effects, snapshot.ball);
}

Camera shaken(Camera camera, const Effects& effects) {
    const auto wobble = [&](double per_second) {
        return gfx::direction_of(2 * pi * cycle(effects.seconds, per_second)).y;
    };
    camera.centre += glm::vec2{wobble(11), wobble(14)} * 0.26F * effects.shake * effects.shake;
    return camera;
}

}  // namespace rotofoot::view
