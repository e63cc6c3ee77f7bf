#include <cmath>
#include <numbers>

#include "engine/gfx/pose.hpp"
#include "engine/gfx/shapes.hpp"
#include "game/screens/cup/ties.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/menus/scenery.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

constexpr glm::vec2 plinth{320, 158};

/// A scatter from 0 to 1 that needs no state: multiples of an irrational number never bunch.
float scatter(int piece, float irrational) {
    return std::fmod(static_cast<float>(piece) * irrational, 1.0F);
}

void draw_rays(const ui::Painter& page, float seconds, float reach) {
    constexpr int rays = 14;
    for (int ray = 0; ray < rays; ++ray) {
        const glm::vec2 along = gfx::direction_of(seconds * 0.3F + static_cast<float>(ray) * 2 *
                                                                       std::numbers::pi_v<float> / rays);
        const float length = (ray % 2 == 0 ? 112.0F : 92.0F) * reach;
        gfx::draw_line(page.canvas(), (plinth + along * 40.0F * reach) * page.scale(),
                       (plinth + along * length) * page.scale(), 7 * page.scale(),
                       {rgb(ui::Colour::sky), 0.45F});
    }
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
    explicit Trophy(data::Team champions) : MenuScreen("Champions"), champions_(std::move(champions)) {}

    Next update(Session& session, const Tick& tick) override {
        if (!std::exchange(announced_, true)) {
            cue(tick.cues, sound::Effect::fanfare);
            cue(tick.cues, sound::Effect::roar);
        }
        Next next = MenuScreen::update(session, tick);
        tick.cues.tune = false;
        tick.cues.crowd_level = tick.cues.excitement = 1;
        return next;
    }

private:
    std::vector<Item> items(Session& session) override {
        return {button("See the bracket", [&] { return replace(open_cup(session)); })};
    }

    [[nodiscard]] ui::Box list_area(int /*rows*/) const override {
        return ui::centred_box({320, 326}, 180, ui::menu_row_height);
    }

    void decorate(Session& session, const ui::Painter& page, ui::Box /*list*/) override {
        // It swells past its size and settles, swaying as if held aloft.
        const float arrival = 1 - std::exp(-3.5F * age()) * std::cos(6 * age());
        draw_rays(page, age(), arrival);
        draw_trophy(session, page, plinth + glm::vec2{0, 3 * std::sin(2 * age())}, arrival + 0.01F,
                    0.07F * std::sin(1.3F * age()));
        for (const float x : {110.0F, 530.0F})
            draw_kit(page, champions_.home, {x, 170 - 10 * std::abs(std::sin(4 * age() + x))}, 1);
        draw_confetti(page, champions_.home, age());
        page.text("CHAMPIONS", {320, 36},
                  {.size = ui::TextSize::banner,
                   .align = ui::Align::centre,
                   .edge = ui::Edge::outline,
                   .gilded = true});
        page.text(champions_.name, {320, 282},
                  {.size = ui::TextSize::heading,
                   .align = ui::Align::centre,
                   .edge = ui::Edge::outline,
                   .max_width = 600});
    }

    data::Team champions_;
    bool announced_ = false;
};

}  // namespace

ScreenPtr open_trophy(const data::Team& champions) {
    return std::make_unique<Trophy>(champions);
}

}  // namespace rotofoot::screens
