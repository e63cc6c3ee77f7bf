#include "engine/gfx/pose.hpp"
#include "game/view/hud.hpp"
#include "game/view/maths.hpp"

namespace rotofoot::view {
namespace {

using sim::EventKind;
using sim::Phase;
using ui::Colour;

struct Banner {
    std::string_view title;
    std::string_view caption;
    gfx::Rgb accent = rgb(Colour::gold);
    float age = 0;
    float seconds = 2;
    bool grand = false;
    bool card = false;  ///< The accent is also shown as a card.
};

Banner notice_banner(const Scene& scene, const Notice& notice) {
    const sim::Event& event = notice.event;
    Banner banner{.title = scene.snapshot.phase == Phase::penalty ? "PENALTY!" : "FOUL",
                  .accent = rgb(Colour::white),
                  .age = notice.age,
                  .seconds = notice_seconds};
    if (event.kind == EventKind::foul) return banner;
    const bool red = event.kind == EventKind::red_card;
    banner.title = red ? "RED CARD" : "YELLOW CARD";
    banner.accent = rgb(red ? Colour::red : Colour::gold);
    banner.card = true;
    if (event.team == 0 || event.team == 1) banner.caption = scene.stage.fixture.sides[event.team].name;
    if (scene.snapshot.phase == Phase::penalty) banner.caption = "and a penalty";
    return banner;
}

Banner whistle_banner(const Scene& scene) {
    const replay::Snapshot& snapshot = scene.snapshot;
    Banner banner{.title = snapshot.phase == Phase::half_time ? "HALF TIME" : "FULL TIME",
                  .age = snapshot.phase_seconds,
                  .grand = true};
    if (snapshot.period == sim::Period::shoot_out) {
        banner.title = "WINNERS";
        banner.caption = scene.stage.fixture.sides[snapshot.restart_team].name;
    } else if (snapshot.phase == Phase::half_time && snapshot.period != sim::Period::first_half) {
        banner.title = "ALL SQUARE";
        banner.caption = snapshot.period == sim::Period::second_half ? "Golden goal next" : "Penalties next";
    }
    return banner;
}

std::optional<Banner> banner_of(const Scene& scene) {
    const replay::Snapshot& snapshot = scene.snapshot;
    const float age = snapshot.phase_seconds;
    if (snapshot.phase == Phase::goal) {
        const replay::Side& side = scene.stage.fixture.sides[snapshot.restart_team];
        const bool own = scene.effects.last_goal && scene.effects.last_goal->kind == EventKind::own_goal;
        const std::string_view title = snapshot.period == sim::Period::golden_goal ? "GOLDEN GOAL!" : "GOAL!";
        return Banner{own ? "OWN GOAL" : title, side.name, side.kit.shirt, age, 2.6F, true};
    }
    if (snapshot.phase >= Phase::half_time) return whistle_banner(scene);
    if (const std::optional<float> since = scene.effects.penalty_failed) {
        return Banner{.title = scene.effects.keeper_touched ? "SAVED!" : "NO GOAL",
                      .accent = rgb(Colour::white),
                      .age = *since,
                      .seconds = 1.3F,
                      .grand = true};
    }
    if (scene.effects.notice) return notice_banner(scene, *scene.effects.notice);
    if (snapshot.phase == Phase::kick_off && snapshot.period == sim::Period::golden_goal) {
        return Banner{.title = "GOLDEN GOAL", .caption = "The next goal wins", .age = age};
    }
    if (snapshot.phase == Phase::penalty && snapshot.period == sim::Period::shoot_out &&
        snapshot.shoot_out.taken[0] + snapshot.shoot_out.taken[1] == 0) {
        return Banner{.title = "PENALTY SHOOT-OUT", .age = age};
    }
    return std::nullopt;
}

/// A box whose sides slope like italics.
void draw_slanted(const ui::Painter& painter, ui::Box box, gfx::Rgb colour) {
    const gfx::Rect area = painter.pixels(box);
    for (int row = 0; row < area.height; ++row) {
        const float shift = 0.3F * (box.height / 2 - painter.units(row));
        painter.fill({box.x + shift, painter.units(area.y + row), box.width, painter.units(1)}, colour);
    }
}

}  // namespace

void draw_way_to_attack(const ui::Painter& painter, const Scene& scene) {
    const replay::Snapshot& snapshot = scene.snapshot;
    if (snapshot.phase != Phase::kick_off || snapshot.seats[0].player < 0) return;
    const int team = snapshot.players[snapshot.seats[0].player].team;
    const replay::Side& side = scene.stage.fixture.sides[team];
    const float way = snapshot.home_attacks_right == (team == 0) ? 1 : -1;
    const std::string_view words = way > 0 ? "ATTACK ▶▶" : "◀◀ ATTACK";
    const float nudge = 3 * way * gfx::direction_of(2 * pi * cycle(scene.effects.seconds, 1)).y;
    const float code_width = painter.text_width(side.code) + 6;
    const ui::Box plate =
        ui::centred_box({painter.screen().centre().x + std::round(nudge), painter.screen().bottom() - 24},
                        code_width + painter.text_width(words) + 28, 22);
    draw_slanted(painter, plate.inset(-9, 0), side.kit.shirt);
    draw_slanted(painter, plate, rgb(Colour::ink));
    painter.text(side.code, {way > 0 ? plate.x + 14 : plate.right() - 8 - code_width, plate.centre().y});
    painter.text(words, {plate.x + 14 + (way > 0 ? code_width : 0), plate.centre().y},
                 {.colour = Colour::gold});
}

void draw_banner(const ui::Painter& painter, const Scene& scene) {
    const std::optional<Banner> banner = banner_of(scene);
    if (!banner || banner->age >= banner->seconds) return;
    const ui::TextSize size = banner->grand ? ui::TextSize::banner : ui::TextSize::heading;
    const float height = painter.cap_height(size) + (banner->grand ? 20.0F : 14.0F);
    const float card_room = banner->card ? 26 : 0;
    const float width = painter.text_width(banner->title, size) + card_room + height;

    // It sweeps in from the left and leaves to the right.
    const float arriving = 1 - std::min(banner->age / 0.3F, 1.0F);
    const float leaving = std::max(1 - (banner->seconds - banner->age) / 0.25F, 0.0F);
    const float travel = (painter.screen().width + width) / 2 + 60;
    const glm::vec2 centre{
        painter.screen().width / 2 + travel * (leaving * leaving - arriving * arriving * arriving),
        banner->grand ? 84 : 68};
    const ui::Box plate = ui::centred_box(centre, width, height);
    draw_slanted(painter, plate.inset(-16, 0), banner->accent);
    draw_slanted(painter, plate.inset(-3, 0), rgb(Colour::white));
    draw_slanted(painter, plate, rgb(Colour::ink));
    for (const float x : {plate.x - 27, plate.right() + 21})
        draw_slanted(painter, {x, plate.y, 6, height}, banner->accent);
    if (banner->card) painter.fill({plate.x + height / 2, centre.y - 10, 14, 20}, banner->accent);
    painter.text(banner->title, centre + glm::vec2{card_room / 2, 0},
                 {.size = size, .align = ui::Align::centre, .gilded = banner->grand});

    if (banner->caption.empty()) return;
    const ui::Box label = ui::centred_box({centre.x - 0.15F * height, plate.bottom() + 10},
                                          painter.text_width(banner->caption) + 28, 20);
    draw_slanted(painter, label, rgb(Colour::white));
    painter.text_in(banner->caption, label, {.colour = Colour::ink, .align = ui::Align::centre});
}

}  // namespace rotofoot::view
