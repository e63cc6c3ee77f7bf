#include <algorithm>

#include "game/replay/snapshot.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

using controls::Control;
using controls::Device;
using controls::Scheme;

std::string device_name(Device device) {
    if (device.scheme == Scheme::gamepad) return "Gamepad " + std::to_string(device.pad + 1);
    return device.scheme == Scheme::mouse ? "Mouse and keys" : "Keys alone";
}

std::string device_help(const Session& session, Device device) {
    const auto key = [&](Control control) { return std::string(button_legend(session, control, device)); };
    const std::string move = device.scheme == Scheme::gamepad
                                 ? "Sticks"
                                 : key(Control::up) + " " + key(Control::left) + " " + key(Control::down) +
                                       " " + key(Control::right);
    return move + " move, " + key(Control::shoot) + " shoots, " + key(Control::pass) + " passes";
}

class SidesMenu : public MenuScreen {
public:
    explicit SidesMenu(bool leads_to_match) : MenuScreen("Who plays?"), leads_to_match_(leads_to_match) {}

    Next update(Session& session, const Tick& tick) override {
        pads_ = tick.input.pads;
        return MenuScreen::update(session, tick);
    }

private:
    static Item device_item(Session& session, Device device, bool in_use) {
        auto& sides = session.sides;
        const auto seat = std::ranges::find(sides, device, &SideChoice::device);
        // Left to right: home, not playing, away.
        const int place = seat == sides.end() ? 1 : seat->team * 2;
        const auto step = [&session, device, place](int steps) {
            std::erase_if(session.sides, [&](const SideChoice& side) { return side.device == device; });
            const int next = wrapped(place, steps, 3);
            if (next == 1) return;
            if (session.sides.size() == replay::max_seats) return notify(session, "Four people at most");
            session.sides.push_back({device, next / 2});
        };
        return choice(device_name(device) + (in_use ? " ●" : ""),
                      place == 1   ? "Not playing"
                      : place == 0 ? "Home"
                                   : "Away",
                      step, device_help(session, device));
    }

    std::vector<Item> items(Session& session) override {
        std::vector<Item> list;
        for (const Device device : controls::all_devices) {
            const bool pad = device.scheme == Scheme::gamepad;
            if (pad && !pads_[device.pad].connected) continue;
            list.push_back(device_item(session, device, pad && pads_[device.pad].buttons.any_held()));
        }
        const char* help = "Plug in gamepads at any time; a dot shows which is pressed";
        if (leads_to_match_)
            list.push_back(button(
                "Continue", [&] { return push(open_match_menu(session, false)); }, help));
        list.push_back(button("Back", pop, help));
        return list;
    }

    bool leads_to_match_;
    std::array<input::Pad, input::max_pads> pads_;
};

}  // namespace

ScreenPtr open_sides(Session& session, bool leads_to_match) {
    if (session.sides.empty()) session.sides.push_back({session.latest.device, 0});
    return std::make_unique<SidesMenu>(leads_to_match);
}

}  // namespace rotofoot::screens
