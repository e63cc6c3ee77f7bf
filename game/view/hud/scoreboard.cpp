#include <cstdio>

#include "engine/gfx/shapes.hpp"
#include "game/view/hud.hpp"
#include "game/view/maths.hpp"

namespace rotofoot::view {
namespace {

using ui::Align;
using ui::Colour;

constexpr float board_margin = 8;
constexpr float board_height = 20;

using Figures = std::array<char, 24>;

template <typename... Numbers>
Figures figures(const char* format, Numbers... numbers) {
    Figures text{};
    std::snprintf(text.data(), text.size(), format, numbers...);
    return text;
}

/// Lays cells side by side.
struct Strip {
    const ui::Painter& painter;
    glm::vec2 at;

    ui::Box take(float width) {
        at.x += width;
        return {at.x - width, at.y, width, board_height};
    }
    void label(std::string_view text, float width, Colour ground, Colour ink,
               ui::TextSize size = ui::TextSize::body) {
        const ui::Box box = take(width + 12);
        painter.fill(box, ground);
        painter.text_in(text, box, {.size = size, .colour = ink, .align = Align::centre});
    }
    void kit(const replay::Kit& kit) {
        const ui::Box box = take(6);
        painter.fill(box, kit.shirt);
        painter.fill({box.x, box.y + 14, box.width, 6}, kit.shorts);
    }
};

/// A row for each side, with a spot for each of its latest five kicks.
void draw_tally(const ui::Painter& painter, const replay::Fixture& fixture, const replay::ShootOut& kicks) {
    constexpr int shown = 5;
    const int first = std::max(0, std::min(kicks.taken[0], kicks.taken[1]) + 1 - shown);
    const float code_width =
        std::max(painter.text_width(fixture.sides[0].code), painter.text_width(fixture.sides[1].code));
    for (int team = 0; team < 2; ++team) {
        Strip strip{painter, {board_margin, board_margin + static_cast<float>(team) * board_height}};
        strip.kit(fixture.sides[team].kit);
        strip.label(fixture.sides[team].code, code_width, Colour::ink, Colour::white);
        strip.label(figures("%d", penalties_scored(kicks)[team]).data(), painter.text_width("00"),
                    Colour::mist, Colour::ink);
        for (int kick = first; kick < first + shown; ++kick) {
            const ui::Box box = strip.take(15);
            const glm::vec2 centre = box.centre() * painter.scale();
            const float radius = 4.5F * painter.scale();
            painter.fill(box, Colour::ink);
            if (kick >= kicks.taken[team]) {
                draw_ring(painter.canvas(), centre, radius * 0.8F, std::max(1.0F, painter.scale()),
                          {rgb(Colour::slate)});
            } else if (kick < 64 && (kicks.scored[team] >> kick & 1) != 0) {
                draw_disc(painter.canvas(), centre, radius, {rgb(Colour::green)});
            } else {
                for (const glm::vec2 arm : {glm::vec2{0.7F, 0.7F}, {0.7F, -0.7F}}) {
                    draw_line(painter.canvas(), centre - arm * radius, centre + arm * radius, radius / 2,
                              {rgb(Colour::red)});
                }
            }
        }
    }
}

}  // namespace

void draw_scoreboard(const ui::Painter& painter, const replay::Fixture& fixture,
                     const replay::Snapshot& snapshot) {
    if (snapshot.period == sim::Period::shoot_out) return draw_tally(painter, fixture, snapshot.shoot_out);
    const auto& [home, away] = fixture.sides;
    const Figures score = figures("%d - %d", snapshot.score[0], snapshot.score[1]);
    const int seconds = static_cast<int>(std::ceil(std::max(snapshot.seconds_left, 0.0F)));
    constexpr std::array<std::string_view, 3> periods{"1st", "2nd", "Golden goal"};
    const std::string_view period = periods[static_cast<int>(snapshot.period)];

    Strip strip{painter, {board_margin, board_margin}};
    strip.kit(home.kit);
    strip.label(home.code, painter.text_width(home.code), Colour::ink, Colour::white);
    strip.label(score.data(), painter.text_width(score.data()), Colour::mist, Colour::ink);
    strip.label(away.code, painter.text_width(away.code), Colour::ink, Colour::white);
    strip.kit(away.kit);
    strip.label(figures("%d:%02d", seconds / 60, seconds % 60).data(),
                painter.text_width(seconds < 600 ? "0:00" : "00:00"), Colour::ink,
                seconds <= 10 ? Colour::red : Colour::gold);
    strip.label(period, painter.text_width(period, ui::TextSize::small) - 4, Colour::panel, Colour::silver,
                ui::TextSize::small);
}

}  // namespace rotofoot::view
