#include "game/screens/match/result_card.hpp"

#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace {

/// People are still clicking for the ball when the whistle goes.
constexpr float deaf_seconds = 0.6F;

class ResultScreen : public MenuScreen {
public:
    ResultScreen(Screen& beneath, ResultCard card)
        : MenuScreen(card.title, &beneath), card_(std::move(card)) {}

    Next update(Session& session, const Tick& tick) override {
        away_ = tick.input.interrupted || (away_ && tick.menu.step == glm::ivec2{} && !tick.menu.click);
        tick.cues.crowd_level = away_ ? 0 : 0.5F;
        return MenuScreen::update(session, {tick.input, age() < deaf_seconds ? ui::MenuInput{} : tick.menu,
                                            tick.seconds, tick.cues});
    }

private:
    std::vector<Item> items(Session& /*session*/) override { return card_.buttons; }

    [[nodiscard]] ui::Box list_area(int rows) const override {
        return {200, 270, 240, static_cast<float>(rows) * ui::menu_row_height};
    }

    void decorate(Session& /*session*/, const ui::Painter& page, ui::Box /*list*/) override {
        card_.draw(page);
    }
    Next back(Session& /*session*/) override { return card_.leave(); }
    Next idle(Session& /*session*/, float seconds) override {
        return seconds > card_.patience && !away_ ? card_.leave() : Next{};
    }

    ResultCard card_;
    bool away_ = false;  // The person has turned to another window, so play must not go on without them.
};

}  // namespace

ScreenPtr open_result_card(Screen& beneath, ResultCard card) {
    return std::make_unique<ResultScreen>(beneath, std::move(card));
}

}  // namespace rotofoot::screens
