#include "game/view/maths.hpp"
#include "game/view/scenery.hpp"

namespace rotofoot::view {
namespace {

/// Weather needs no state: each drop repeats a short life, in a place that depends on how many it has had.
struct Drop {
    glm::vec2 position;
    float age;  ///< From 0 to 1.
};

/// Drops belong to the pitch, on a tile that repeats, so that they scroll and turn with it.
Drop drop_of(int number, double seconds, double per_second, glm::vec2 middle, glm::vec2 tile) {
    const double lives = seconds * per_second + number * 0.618;
    Chance chance(static_cast<std::uint32_t>(static_cast<std::int64_t>(lives) * 1009 + number));
    const glm::vec2 share{chance.between(0, 1), chance.between(0, 1)};
    return {middle + (glm::fract(share - middle / tile) - 0.5F) * tile, cycle(lives, 1)};
}

}  // namespace

void draw_marks(const Pen& pen, const Scene& scene) {
    const bool icy = scene.stage.fixture.turf == sim::Turf::icy;
    const Lighting& lighting = scene.stage.scenery->lighting;
    for (const Streak& mark : scene.effects.slide_marks.items) {
        const glm::vec2 along = mark.to - mark.from;
        if (mark.life <= 0 || !pen.lens.sees(mark.from + along / 2.0F, glm::length(along))) continue;
        const gfx::Paint earth{icy ? lighting.turf(1.1F, 1) : lighting.turf(0.72F, 0.72F),
                               0.6F * ease(0, slide_mark_seconds / 2, mark.life)};
        const glm::vec2 side = quarter_turn(unit_or(along, {1, 0}));
        pen.line(mark.from + along * 0.3F, mark.to, 0.3F, earth);
        pen.line(mark.from + side * 0.12F, mark.to - along * 0.3F + side * 0.2F, 0.12F, earth);
        pen.line(mark.from + along * 0.15F - side * 0.26F, mark.to - along * 0.1F - side * 0.3F, 0.09F,
                 earth);
    }
}

void draw_trail(const Pen& pen, const Scene& scene) {
    // The pieces are solid and drawn oldest first, since translucent ones would show their overlaps.
    const auto& trail = scene.effects.trail;
    const gfx::Rgb turf = scene.stage.scenery->lighting.turf(1.12F);
    for (std::size_t age = 0; age < trail.items.size(); ++age) {
        const Streak& piece = trail.items[(trail.next + age) % trail.items.size()];
        if (piece.life <= 0) continue;
        const float fresh = piece.life / trail_life;
        pen.line(piece.from, piece.to, 0.04F + 0.5F * fresh * fresh,
                 {gfx::mix(turf, {255, 255, 255}, 0.2F + 0.65F * fresh)});
    }
}

void draw_particles(const Pen& pen, const Scene& scene) {
    for (const Particle& particle : scene.effects.particles.items) {
        if (particle.life <= 0 || !pen.lens.sees(particle.position, 0.5F)) continue;
        const gfx::Paint paint{particle.colour, ease(0, 0.25F, particle.life)};
        const glm::vec2 at = particle.position;
        if (particle.flutters) {
            const glm::vec2 half = gfx::direction_of(3 * particle.position.z + at.y) * 0.08F;
            pen.line(at - half, at + half, 0.1F + 0.012F * particle.position.z, paint);
        } else {
            pen.disc(at, 0.065F + 0.05F * particle.position.z, paint);
        }
    }
}

void draw_weather(const Pen& pen, const Scene& scene) {
    const sim::Turf turf = scene.stage.fixture.turf;
    if (turf == sim::Turf::dry) return;
    const Framing& framing = scene.stage.framing;
    const glm::vec2 tile = to_vector(framing.screen) / framing.pixels_per_metre() + 4.0F;
    const float strength =
        ease(0.45F, 0.9F, scene.camera.zoom);  // From high above, drops are too small to see.
    for (int number = 0; strength > 0 && number < 72; ++number) {
        const bool rain = turf == sim::Turf::wet;
        const Drop drop = drop_of(number, scene.effects.seconds, rain ? 1.9 : 0.3, scene.camera.centre, tile);
        if (!rain) {
            const glm::vec2 sway = gfx::direction_of(7 * drop.age + static_cast<float>(number)) * 0.3F;
            pen.disc(drop.position + glm::vec2{2.4F, 3} * (drop.age - 0.5F) + sway, 0.15F - 0.09F * drop.age,
                     {{255, 255, 255}, strength * ease(0, 0.15F, std::min(drop.age, 1 - drop.age))});
        } else if (constexpr float lands = 0.6F; drop.age < lands) {
            constexpr glm::vec2 slant{0.35F, 0.94F};
            const glm::vec2 head = drop.position - slant * 7.0F * (lands - drop.age);
            pen.line(head - slant * 0.9F, head, 0.06F,
                     {{206, 226, 244}, 0.55F * strength * ease(0, 0.2F, drop.age)});
        } else {
            pen.ring(drop.position, 0.75F * (drop.age - lands) + 0.05F, 0.06F,
                     {{206, 226, 244}, 1.4F * strength * (1 - drop.age)});
        }
    }
}

}  // namespace rotofoot::view
