#include "game/ui/colours.hpp"
#include "game/view/maths.hpp"
#include "game/view/scenery.hpp"

namespace rotofoot::view {
namespace {

using ui::Colour;

constexpr float ring_radius = 1.3F;

/// Calls `visit(seat, figure, colour)` for each person whose player is in play.
template <typename Visit>
void for_each_person(const replay::Snapshot& snapshot, Visit visit) {
    if (snapshot.phase == sim::Phase::goal || snapshot.phase >= sim::Phase::half_time) return;
    for (int number = 0; number < replay::max_seats; ++number) {
        const replay::Seat& seat = snapshot.seats[number];
        if (seat.player >= 0 && snapshot.players[seat.player].present) {
            visit(seat, snapshot.players[seat.player], rgb(ui::seat_colour(number)));
        }
    }
}

}  // namespace

void draw_markers(const Pen& pen, const Scene& scene) {
    const replay::Snapshot& snapshot = scene.snapshot;
    if (const std::optional<glm::vec2> spot = snapshot.ball.landing) {
        const gfx::Paint chalk{rgb(Colour::white), 0.85F};
        pen.ring(*spot, 0.5F + 0.14F * snapshot.ball.position.z, 0.08F, chalk);
        for (const glm::vec2 arm : {glm::vec2{0.2F, 0.2F}, {0.2F, -0.2F}})
            pen.line(*spot - arm, *spot + arm, 0.1F, chalk);
    }
    for_each_person(snapshot, [&](const replay::Seat& seat, const replay::Figure& figure, gfx::Rgb colour) {
        if (scene.stage.fixture.turf == sim::Turf::icy)
            pen.ring(figure.position, ring_radius, 0.28F, {rgb(Colour::panel), 0.7F});
        pen.ring(figure.position, ring_radius, 0.12F, {colour});
        const glm::vec2 tip = figure.position + figure.facing * (ring_radius + 0.46F);
        const float clear_of_ball = ease(0.9F, 1.5F, glm::distance(tip, glm::vec2(snapshot.ball.position)));
        for (const float side : {-0.26F, 0.26F}) {
            pen.line(tip, tip - figure.facing * 0.26F + quarter_turn(figure.facing) * side, 0.12F,
                     {colour, clear_of_ball});
        }
        if (seat.pass_target < 0) return;
        const glm::vec2 target = snapshot.players[seat.pass_target].position;
        glm::vec2 out = gfx::direction_of(2 * pi * cycle(scene.effects.seconds, 0.2));
        for (int dash = 0; dash < 4; ++dash, out = quarter_turn(out)) {
            const glm::vec2 middle = target + out * (ring_radius + 0.1F);
            for (const float side : {-0.32F, 0.32F}) {
                pen.line(middle, middle + quarter_turn(out) * side - out * 0.2F, 0.11F, {colour});
            }
        }
    });
}

void draw_meters(const Pen& pen, const Scene& scene) {
    for_each_person(scene.snapshot, [&](const replay::Seat& seat, const replay::Figure& figure, gfx::Rgb) {
        const auto meter = [&](float y, float thickness, float share, gfx::Rgb colour) {
            const glm::vec2 left = figure.position + glm::vec2{-1.1F, y};
            pen.line(left, left + glm::vec2{2.2F, 0}, thickness + 0.14F, {rgb(Colour::ink), 0.85F});
            pen.line(left, left + glm::vec2{2.2F * share, 0}, thickness, {colour});
        };
        if (seat.shot_charge > 0) {
            meter(-2.05F, 0.28F, seat.shot_charge,
                  gfx::mix(rgb(Colour::gold), rgb(Colour::red), ease(0.5F, 1, seat.shot_charge)));
        } else if (seat.lob_charge > 0) {
            meter(-2.05F, 0.28F, seat.lob_charge, rgb(Colour::sky));
        }
        if (figure.booked) {
            const glm::vec2 card = figure.position + glm::vec2{1.35F, -1.35F};
            pen.line(card, card + glm::vec2{0, 0.2F}, 0.3F, {rgb(Colour::gold)});
        }
        if (seat.stamina < 0.98F)
            meter(1.95F, 0.12F, seat.stamina, rgb(seat.stamina < 0.3F ? Colour::red : Colour::green));
    });
}

}  // namespace rotofoot::view
