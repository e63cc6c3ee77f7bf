#include "game/screens/cup/bracket.hpp"

#include "game/screens/cup/ties.hpp"
#include "game/screens/menus/menu_screen.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

using ui::Colour;

constexpr int first_semi_final = 4;
constexpr int final_tie = 6;
constexpr float team_row_height = 21;

ui::Box tie_box(int tie) {
    constexpr float height = 2 * team_row_height + 2;
    constexpr float pitch = 54;
    constexpr float top = 50;
    if (tie < first_semi_final) return {14, top + pitch * static_cast<float>(tie), 246, height};
    if (tie < final_tie)
        return {280, top + pitch * (2 * static_cast<float>(tie - first_semi_final) + 0.5F), 120, height};
    return {420, top + pitch * 1.5F, 120, height};
}

void draw_link(const ui::Painter& page, int tie, Colour colour) {
    const ui::Box from = tie_box(tie);
    const ui::Box to = tie_box(first_semi_final + tie / 2);
    const float bend = (from.right() + to.x) / 2;
    const float upper = std::min(from.centre().y, to.centre().y);
    page.fill({from.right(), from.centre().y - 1, bend - from.right(), 2}, colour);
    page.fill({bend - 1, upper - 1, 2, std::abs(from.centre().y - to.centre().y) + 2}, colour);
    page.fill({bend, to.centre().y - 1, to.x - bend, 2}, colour);
}

std::string score_text(const data::CupResult& result, int side) {
    const std::string goals = std::to_string(result.goals[side]);
    return result.goals[0] != result.goals[1] ? goals
                                              : goals + " (" + std::to_string(result.penalties[side]) + ")";
}

void draw_tie(const ui::Painter& page, const data::Cup& cup, int tie) {
    const ui::Box box = tie_box(tie);
    if (own_next_tie(cup) == tie)
        page.panel(box.inset(-2, -2), {.colour = Colour::gold, .opacity = 1, .radius = 5});
    page.panel(box, {.opacity = 1});
    for (int side = 0; side < 2; ++side) {
        const auto place = tie_team(cup, tie, side);
        if (!place) continue;
        const data::Team& team = cup.teams[*place];
        ui::Box row{box.x + 7, box.y + 1 + team_row_height * static_cast<float>(side), box.width - 14,
                    team_row_height};
        draw_swatch(page, team.home, {row.x, row.y + 4, 10, 13});
        const auto winner = tie_winner(cup, tie);
        const Colour still_in = *place == cup.own_team ? Colour::gold : Colour::white;
        const Colour beaten = *place == cup.own_team ? Colour::ochre : Colour::grey;
        const Colour colour = winner && winner != place ? beaten : still_in;
        if (winner)
            row.width -= 4 + page.text_in(score_text(cup.results[tie], side), row,
                                          {.colour = colour, .align = ui::Align::right});
        page.text_in(tie < first_semi_final ? team.name : team.code,
                     {row.x + 17, row.y, row.width - 17, row.height}, {.colour = colour});
    }
}

std::string heading_of(const data::Cup& cup) {
    const auto winners = champion(cup);
    if (!winners) return "The Rotofoot Cup";
    for (int tie = 0; tie < data::cup_ties; ++tie) {
        if (own_side(cup, tie) && tie_winner(cup, tie) != cup.own_team)
            return "Out in the " + std::string(round_name(tie)) + ": " + cup.teams[*winners].code +
                   " win the cup";
    }
    return cup.teams[*winners].name + " win the cup";
}

}  // namespace

std::string_view round_name(int tie) {
    return tie < first_semi_final ? "quarter-final" : tie < final_tie ? "semi-final" : "final";
}

void draw_bracket(const Session& session, const ui::Painter& page, const data::Cup& cup) {
    draw_heading(page, heading_of(cup), 25);
    for (int tie = 0; tie < final_tie; ++tie) draw_link(page, tie, Colour::grey);
    for (int tie = 0; tie < final_tie; ++tie) {
        if (tie_winner(cup, tie) == cup.own_team) draw_link(page, tie, Colour::gold);
    }
    for (int tie = 0; tie < data::cup_ties; ++tie) draw_tie(page, cup, tie);
    draw_trophy(session, page, {590, tie_box(final_tie).centre().y}, 0.66F);
}

}  // namespace rotofoot::screens
