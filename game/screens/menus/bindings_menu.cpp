#include <cmath>
#include <optional>

#include "game/screens/menus/items.hpp"
#include "game/screens/menus/simple_menu.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace {

using controls::slots;
using input::Button;

constexpr std::array<const char*, 6> scheme_captions{"MOUSE AND KEYS", "KEYS ALONE", "GAMEPAD",
                                                     "GENERAL",        "REPLAYS",    "REPLAYS, GAMEPAD"};

/// A gamepad has no button to spare for giving up, so waiting does that too.
constexpr float listening_seconds = 4;

Button newest_press(const input::State& input) {
    for (const input::Pad& pad : input.pads) {
        const Button button = pad.buttons.newest_press();
        if (!name_of(button).empty()) return button;
    }
    return input.desk.newest_press();
}

/// Returns whether the button was taken.
bool bind(Session& session, int slot, Button button) {
    const std::string legend(legend_of(session.layout, button));
    const auto rebound = controls::rebind(session.settings.bindings, session.layout, slot, button);
    if (!rebound) {
        const std::string_view why = controls::refusal(slots[slot], button);
        notify(session, (legend.empty() ? "That key" : legend) + " " +
                            std::string(why.empty() ? "is in use, and cannot swap with this" : why));
        return false;
    }
    const controls::Bindings before = session.bindings;
    session.settings.bindings = *rebound;
    adopt_layout(session, session.layout);
    std::string moved;
    for (int other = 0; other < std::ssize(slots); ++other) {
        const Button now = session.bindings.buttons[other];
        if (other == slot || now == before.buttons[other]) continue;
        moved += (moved.empty() ? "“" : ", “") + std::string(slots[other].label) + "” is now on " +
                 std::string(legend_of(session.layout, now));
    }
    if (!moved.empty()) notify(session, moved);
    return true;
}

class BindingsMenu : public MenuScreen {
public:
    BindingsMenu() : MenuScreen("Keys and buttons") {}

    Next update(Session& session, const Tick& tick) override {
        if (!listening_for_) return MenuScreen::update(session, tick);
        seconds_left_ -= tick.seconds;
        const Button button = newest_press(tick.input);
        const bool gave_up = button == Button::escape && slots[*listening_for_].standard != Button::escape;
        if (button != Button::none && !gave_up) {
            cue(tick.cues, bind(session, *listening_for_, button) ? sound::Effect::menu_select
                                                                  : sound::Effect::menu_error);
        }
        const bool over = button != Button::none || seconds_left_ <= 0;
        if (over) listening_for_.reset();
        return MenuScreen::update(session, {tick.input, {}, tick.seconds, tick.cues});
    }

    [[nodiscard]] Activity activity() const override {
        return listening_for_ ? Activity::listening : Activity::browsing;
    }

private:
    Item slot_item(Session& session, int slot) {
        Item item = button(std::string(slots[slot].label), [this, &session, slot] {
            session.notice = {};
            listening_for_ = slot;
            seconds_left_ = listening_seconds;
            return Next{};
        });
        item.row.value = legend_of(session.layout, session.bindings.buttons[slot]);
        if (listening_for_ == slot) {
            item.row.value = "Press one… " + std::to_string(static_cast<int>(std::ceil(seconds_left_)));
            item.row.help = "Or wait, to leave it as it is";
        }
        return item;
    }

    std::vector<Item> items(Session& session) override {
        const auto reset = [&] {
            session.settings.bindings = {};
            adopt_layout(session, session.layout);
            return pop();
        };
        std::vector<Item> list{button("Back", pop)};
        for (int slot = 0; slot < std::ssize(slots); ++slot) {
            if (slot == 0 || slots[slot].scheme != slots[slot - 1].scheme) {
                list.push_back(caption(scheme_captions[static_cast<int>(slots[slot].scheme)]));
            }
            list.push_back(slot_item(session, slot));
        }
        list.push_back(button("Reset them all", [reset] {
            return push(
                open_question(nullptr, "Reset every key and button?", "Keep mine", "Reset them", reset));
        }));
        return list;
    }

    std::optional<int> listening_for_;
    float seconds_left_ = 0;
};

}  // namespace

ScreenPtr open_bindings(Session& /*session*/) {
    return std::make_unique<BindingsMenu>();
}

}  // namespace rotofoot::screens
