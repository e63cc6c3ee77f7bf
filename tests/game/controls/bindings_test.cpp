#include "game/controls/bindings.hpp"

#include <algorithm>
#include <random>

#include "engine/input/layout.hpp"
#include "tests/support/catch.hpp"

using namespace rotofoot;
using controls::Control;
using controls::Scheme;
using input::Button;

namespace {

input::Layout layout_with(std::initializer_list<std::pair<Button, const char*>> legends) {
    input::Layout layout;
    for (const auto& [key, legend] : legends) layout.legends[static_cast<int>(key)] = legend;
    return layout;
}

Button general_key(const controls::Bindings& stored, const input::Layout& layout, Control control) {
    return button_for(on_layout(stored, layout), Scheme::general, control);
}

int slot_of(Scheme scheme, Control control) {
    const auto found = std::ranges::find_if(controls::slots, [&](const controls::Slot& slot) {
        return slot.scheme == scheme && slot.control == control;
    });
    return static_cast<int>(found - controls::slots.begin());
}

}  // namespace

TEST_CASE("the quality key is the one that types Q, unless that key moves the player") {
    const auto dvorak = layout_with({{Button::q, "'"}, {Button::x, "Q"}, {Button::r, "P"}, {Button::p, "L"}});
    CHECK(general_key({}, dvorak, Control::quality) == Button::x);
    CHECK(general_key({}, dvorak, Control::pause) == Button::r);

    const auto french = layout_with({{Button::q, "A"}, {Button::a, "Q"}});
    CHECK(general_key({}, french, Control::quality) == Button::q);
    CHECK(legend_of(french, Button::q) == "A");

    const auto without_q = layout_with({{Button::q, "É"}});
    CHECK(general_key({}, without_q, Control::quality) == Button::q);
}

TEST_CASE("a key that is taken swaps places, and one that cannot work is refused") {
    const int slide = slot_of(Scheme::mouse, Control::slide);
    const auto swapped = controls::rebind({}, {}, slide, Button::left_shift);
    REQUIRE(swapped);
    CHECK(button_for(*swapped, Scheme::mouse, Control::slide) == Button::left_shift);
    CHECK(button_for(*swapped, Scheme::mouse, Control::sprint) == Button::space);

    CHECK_FALSE(controls::rebind({}, {}, slide, Button::pad_a));
    CHECK_FALSE(controls::rebind({}, {}, slot_of(Scheme::general, Control::quality), Button::enter));
}

TEST_CASE("on any layout and after any rebinding, the chosen key is bound and no key does two things") {
    std::mt19937 random(7);
    for (int trial = 0; trial < 40; ++trial) {
        input::Layout layout;
        for (int letter = 0; letter < 26; ++letter)
            layout.legends[4 + letter] = std::string(1, static_cast<char>('A' + letter));
        std::shuffle(layout.legends.begin() + 4, layout.legends.begin() + 30, random);
        controls::Bindings stored;
        for (int change = 0; change < 10; ++change) {
            REQUIRE_FALSE(find_conflict(on_layout(stored, layout)));
            const auto slot = static_cast<int>(random() % controls::slots.size());
            const Button key = offset(Button::a, static_cast<int>(random() % 26));
            const auto rebound = controls::rebind(stored, layout, slot, key);
            if (!rebound) continue;
            stored = *rebound;
            REQUIRE(on_layout(stored, layout).buttons[slot] == key);
        }
    }
}

TEST_CASE("rebinding on one layout does not pin the letter keys for another") {
    const auto dvorak = layout_with({{Button::q, "'"}, {Button::x, "Q"}, {Button::r, "P"}, {Button::p, "L"}});
    const int slide = slot_of(Scheme::mouse, Control::slide);
    controls::Bindings expected;
    expected.buttons[slide] = Button::e;
    CHECK(controls::rebind({}, dvorak, slide, Button::e) == expected);
}

TEST_CASE("a replay key may be one that plays, but gives way to one that the viewer needs") {
    const int follow = slot_of(Scheme::replay, Control::follow);
    const auto shared = controls::rebind({}, {}, follow, Button::j);
    CHECK(button_for(shared.value(), Scheme::keyboard, Control::shoot) == Button::j);
    CHECK_FALSE(controls::rebind({}, {}, follow, Button::w));

    const auto muting = controls::rebind({}, {}, slot_of(Scheme::general, Control::mute), Button::c);
    CHECK(on_layout(muting.value(), {}).buttons[follow] == Button::v);
}
