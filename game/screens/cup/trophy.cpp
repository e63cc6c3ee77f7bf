#include <cmath>

#include "engine/gfx/pose.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/screens/cup/lap_of_honour.hpp"
#include "game/screens/cup/ties.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

/// A scatter from 0 to 1 that needs no state: multiples of an irrational number never bunch.
float scatter(int piece, float irrational) {
    return std::fmod(static_cast<float>(piece) * irrational, 1.0F);
}

void draw_confetti(const ui::Painter& page, const replay::Kit& kit, float seconds) {
    const std::array colours{kit.shirt, rgb(ui::Colour::gold), kit.trim, rgb(ui::Colour::white)};
    for (int piece = 0; piece < 160; ++piece) {
        const float fallen =
            seconds * (45 + 50 * scatter(piece, 0.7548777F)) - 380 * scatter(piece, 0.5698403F);
        if (fallen < 0) continue;
        const float phase = seconds * 2.5F + static_cast<float>(piece);
        const glm::vec2 place{640 * scatter(piece, 0.618034F) + 9 * std::sin(phase),
                              std::fmod(fallen, 380.0F) - 10};
        const glm::vec2 half = gfx::direction_of(phase * 1.7F) * 2.2F;
        gfx::draw_line(page.canvas(), (place - half) * page.scale(), (place + half) * page.scale(),
                       2.6F * page.scale(), {colours[piece % colours.size()]});
    }
}

class Trophy : public MenuScreen {
public:
    Trophy(ScreenPtr lap, replay::Side champions)
        : MenuScreen("Champions", lap.get()), lap_(std::move(lap)), champions_(std::move(champions)) {}

    [[nodiscard]] Activity activity() const override { return Activity::browsing; }

    Next update(Session& session, const Tick& tick) override {
        if (!std::exchange(announced_, true)) {
            cue(tick.cues, sound::Effect::fanfare);
            cue(tick.cues, sound::Effect::roar);
        }
        lap_->update(session, tick);
        tick.cues.crowd_level = tick.cues.excitement = 1;
        return MenuScreen::update(session, tick);
    }

private:
    std::vector<Item> items(Session& session) override {
        return {button("See the bracket", [&] { return replace(open_cup(session)); })};
    }

    [[nodiscard]] ui::Box list_area(int /*rows*/) const override {
        return ui::centred_box({320, 336}, 180, ui::menu_row_height);
    }

    void decorate(Session& /*session*/, const ui::Painter& page, ui::Box /*list*/) override {
        draw_confetti(page, champions_.kit, age());
        page.panel(ui::centred_box({320, 36}, page.text_width("CHAMPIONS", ui::TextSize::banner) + 36, 60),
                   {.opacity = 1, .radius = 8});
        page.text("CHAMPIONS", {320, 36},
                  {.size = ui::TextSize::banner, .align = ui::Align::centre, .gilded = true});
        draw_heading(page, champions_.name, 78, true);
    }

    ScreenPtr lap_;
    replay::Side champions_;
    bool announced_ = false;
};

}  // namespace

ScreenPtr open_trophy(const data::Cup& cup) {
    constexpr int tie = data::cup_ties - 1;
    const replay::Fixture fixture = tie_fixture(cup, tie);
    const int team = own_side(cup, tie).value();
    return std::make_unique<Trophy>(open_lap_of_honour(fixture, team), fixture.sides[team]);
}

}  // namespace rotofoot::screens
