#include "game/screens/match/report.hpp"

#include <glm/common.hpp>

#include "engine/gfx/shapes.hpp"
#include "game/screens/menus/menu_screen.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using ui::Align;
using ui::Colour;
using ui::TextSize;

constexpr ui::Box sheet{24, 42, 592, 214};

void draw_score(const ui::Painter& page, const replay::Fixture& fixture, const replay::Snapshot& moment,
                float y) {
    const std::string score = score_line(fixture.mode, moment.score, penalties_scored(moment.shoot_out));
    const float half =
        page.text(score, {320, y},
                  {.size = TextSize::heading, .colour = Colour::gold, .align = Align::centre}) /
        2;
    for (int side = 0; side < 2; ++side) {
        const float out = side == 0 ? -1 : 1;
        draw_swatch(page, fixture.sides[side].kit, ui::centred_box({320 + out * (half + 16), y}, 13, 15));
        page.text(fixture.sides[side].name, {320 + out * (half + 31), y},
                  {.size = TextSize::heading,
                   .align = side == 0 ? Align::right : Align::left,
                   .max_width = 255 - half});
    }
}

void draw_figures(const ui::Painter& page, const replay::Fixture& fixture,
                  const sim::Statistics& statistics) {
    const auto& [home, away] = statistics;
    const auto completed = [](const sim::TeamStatistics& team) {
        return team.passes_completed * 100 / std::max(team.passes, 1);
    };
    struct Line {
        const char* label;
        std::array<int, 2> values;
        const char* unit = "";
    };
    ui::Box row{sheet.x + 14, 86, 290, 17};
    for (const Line& line :
         {Line{"Possession", {possession(statistics, 0), possession(statistics, 1)}, "%"},
          Line{"Shots", {home.shots, away.shots}}, Line{"On target", {home.on_target, away.on_target}},
          Line{"Passes", {home.passes, away.passes}},
          Line{"Completed", {completed(home), completed(away)}, "%"},
          Line{"Corners", {home.corners, away.corners}}, Line{"Fouls", {home.fouls, away.fouls}}}) {
        page.text_in(line.label, row, {.colour = Colour::silver, .align = Align::centre});
        page.fill({row.x, row.bottom() + 1, row.width, 2}, Colour::panel_light);
        for (int side = 0; side < 2; ++side) {
            page.text_in(std::to_string(line.values[side]) + line.unit, row,
                         {.align = side == 0 ? Align::left : Align::right});
            if (line.values[side] == 0) continue;
            const float length = row.width / 2 * static_cast<float>(line.values[side]) /
                                 static_cast<float>(line.values[0] + line.values[1]);
            page.fill({row.centre().x + (side == 0 ? -1 - length : 1), row.bottom() + 1, length, 2},
                      fixture.sides[side].kit.shirt);
        }
        row.y += 23;
    }
}

void draw_shot_mark(const ui::Painter& page, glm::vec2 at, sim::ShotOutcome outcome, gfx::Rgb shirt) {
    const float scale = page.scale();
    const float radius = outcome == sim::ShotOutcome::goal ? 5.5F : 3.6F;
    const Colour rim = outcome == sim::ShotOutcome::goal    ? Colour::gold
                       : outcome == sim::ShotOutcome::saved ? Colour::white
                                                            : Colour::ink;
    gfx::draw_disc(page.canvas(), at * scale, radius * scale, {rgb(rim)});
    gfx::draw_disc(page.canvas(), at * scale, (radius * 0.66F) * scale, {shirt});
}

void draw_shot_map(const ui::Painter& page, const replay::Fixture& fixture,
                   const sim::Statistics& statistics) {
    const sim::Pitch& pitch = fixture.pitch;
    const glm::vec2 half{pitch.half_length, pitch.half_width};
    const glm::vec2 centre{476, 157};
    const float units = std::min(118 / half.x, 68 / half.y);
    const auto area = [&](float x, float length, float half_width) {
        return ui::centred_box(centre + glm::vec2{x * units, 0}, length * units, 2 * half_width * units);
    };
    const ui::Box field = area(0, 2 * half.x, half.y);
    page.panel(field.inset(-7, -5), {.colour = Colour::forest, .opacity = 1});
    page.frame(field, Colour::silver);
    page.fill(area(0, 1 / units, half.y), Colour::silver);
    gfx::draw_ring(page.canvas(), centre * page.scale(), pitch.circle_radius * units * page.scale(),
                   std::max(page.scale(), 1.0F), {rgb(Colour::silver)});
    for (const float end : {-1.0F, 1.0F}) {
        page.frame(area(end * (half.x - pitch.box_depth / 2), pitch.box_depth, pitch.box_half_width),
                   Colour::silver);
        page.fill(area(end * (half.x + 1 / units), 3 / units, pitch.goal_half_width), Colour::white);
    }
    // Goals go on top. Each team shoots toward the other's name.
    for (const bool goals : {false, true}) {
        for (int side = 0; side < 2; ++side) {
            for (const sim::Shot& shot : statistics[side].shot_map) {
                if ((shot.outcome == sim::ShotOutcome::goal) != goals) continue;
                const glm::vec2 place = glm::clamp(side == 0 ? shot.place : -shot.place, -half, half);
                draw_shot_mark(page, centre + place * units, shot.outcome, fixture.sides[side].kit.shirt);
            }
        }
    }
    float x = 360;
    for (const auto& [outcome, name] : {std::pair{sim::ShotOutcome::goal, "goal"},
                                        {sim::ShotOutcome::saved, "saved"},
                                        {sim::ShotOutcome::missed, "missed"}}) {
        draw_shot_mark(page, {x, 243}, outcome, rgb(Colour::slate));
        x += 30 + page.text(name, {x + 10, 243}, {.size = TextSize::small, .colour = Colour::silver});
    }
}

}  // namespace

std::string score_line(sim::Mode mode, std::array<std::uint8_t, 2> goals,
                       std::array<std::uint8_t, 2> penalties) {
    const auto both = [](auto pair) { return std::to_string(pair[0]) + "–" + std::to_string(pair[1]); };
    if (mode == sim::Mode::shoot_out) return both(penalties);
    return penalties[0] + penalties[1] > 0 ? both(goals) + " (" + both(penalties) + ")" : both(goals);
}

void draw_report(const ui::Painter& page, std::string_view heading, const replay::Fixture& fixture,
                 const replay::Snapshot& moment, const sim::Statistics& statistics) {
    // Penalties alone leave nothing to count.
    if (fixture.mode == sim::Mode::shoot_out) {
        draw_heading(page, heading, 190, true);
        page.panel({sheet.x, 210, sheet.width, 46}, {.opacity = 1, .radius = 6});
        return draw_score(page, fixture, moment, 233);
    }
    draw_heading(page, heading, 22, true);
    page.panel(sheet, {.opacity = 1, .radius = 6});
    draw_score(page, fixture, moment, 63);
    draw_figures(page, fixture, statistics);
    draw_shot_map(page, fixture, statistics);
}

}  // namespace rotofoot::screens
