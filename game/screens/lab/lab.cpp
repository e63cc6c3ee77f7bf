#include <string>

#include "engine/gfx/blit.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "game/screens/lab/chrome.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace lab {
namespace {

using input::Button;

float axis(bool less, bool more) {
    return (more ? 1.0F : 0.0F) - (less ? 1.0F : 0.0F);
}

/// How hard the keys or a stick push the hand.
glm::vec2 hand_push(const input::State& input, float dead_share) {
    glm::vec2 push{axis(input.held(Button::a), input.held(Button::d)),
                   axis(input.held(Button::w), input.held(Button::s))};
    for (const input::Pad& pad : input.pads) push += input::outside_dead_zone(pad.left_stick, dead_share);
    return push;
}

int page_step(const input::State& input) {
    const auto any_stepped = [&](std::initializer_list<Button> buttons) {
        return std::ranges::any_of(buttons, [&](Button button) { return input.stepped(button); });
    };
    if (any_stepped({Button::left, Button::page_up, Button::pad_left, Button::pad_left_bumper})) return -1;
    return any_stepped(
               {Button::right, Button::page_down, Button::tab, Button::pad_right, Button::pad_right_bumper})
               ? 1
               : 0;
}

class Lab final : public Screen {
public:
    Lab(Session& session, const std::filesystem::path& image)
        : layout_(layout_for(session.fonts)), meter_(session.may_read_clock) {
        load(session, image);
    }

    Next update(Session& session, const Tick& tick) override {
        const ui::MenuInput& menu = tick.menu;
        if (menu.back || (menu.click && layout_.close.contains(menu.pointer))) {
            sound::cue(tick.cues, sound::Effect::menu_back);
            return fading(pop());
        }
        if (!tick.input.dropped_file.empty()) {
            attempt(session, [&] { load(session, platform::from_utf8(tick.input.dropped_file)); });
        }
        if (const int page = chosen_page(tick); page != page_) {
            turn_to(session, page);
            sound::cue(tick.cues, sound::Effect::menu_move);
        }
        work_knobs(session, tick);
        advance(knobs_, pages[page_], layout_.stage, tick.seconds);
        return {};
    }

    Drawn draw(Session& session, gfx::Surface frame) override {
        const ui::Painter painter({frame, specimens_.colours, session.settings.quality}, session.fonts);
        gfx::Palette shown = specimens_.colours.palette();
        gfx::fill(frame, index(ui::Colour::panel));
        pages[page_].draw({painter, layout_.stage, specimens_, knobs_, meter_, shown});
        draw_chrome(painter, layout_, page_, meter_.microseconds(), legends(session), pointer_);
        return {specimens_.colours, shown};
    }

    [[nodiscard]] std::string_view title() const override { return title_; }
    [[nodiscard]] bool takes_dropped_files() const override { return true; }

private:
    /// Leaves the lab as it was if the file cannot be used.
    void load(const Session& session, const std::filesystem::path& file) {
        const gfx::Image subject = file.empty() ? gfx::Image{} : platform::load_image(file);
        specimens_ =
            make_specimens(session.assets, file.empty() ? nullptr : &subject, session.fonts.screen());
        turn_to(session, 0);
    }

    void turn_to(const Session& session, int page) {
        page_ = page;
        title_ = "Lab: " + std::string(pages[page].name);
        meter_ = Meter(session.may_read_clock);
        knobs_ = {};
        advance(knobs_, pages[page], layout_.stage, 0);
        steering_keys_.clear();
        for (const Button key : {Button::w, Button::a, Button::s, Button::d})
            steering_keys_ += legend_of(session.layout, key);
    }

    [[nodiscard]] int chosen_page(const Tick& tick) const {
        const auto clicked = [&](ui::Box box) { return tick.menu.click && box.contains(tick.menu.pointer); };
        if (clicked(layout_.tabs)) {
            const float share = (tick.menu.pointer.x - layout_.tabs.x) / layout_.tabs.width;
            return std::min(static_cast<int>(share * page_count), page_count - 1);
        }
        const int step =
            page_step(tick.input) + (clicked(layout_.next) ? 1 : 0) - (clicked(layout_.previous) ? 1 : 0);
        return (page_ + step + page_count) % page_count;
    }

    void work_knobs(const Session& session, const Tick& tick) {
        constexpr float hand_speed = 150;
        constexpr float dial_speed = 0.6F;
        constexpr float dial_notch = 0.0625F;
        const input::State& input = tick.input;
        const ui::MenuInput& menu = tick.menu;
        const bool on_stage = layout_.stage.contains(menu.pointer);
        const glm::vec2 push = hand_push(input, dead_zone(session));
        if (menu.pointer_moved) pointer_ = menu.pointer;
        if (menu.pointer_moved || menu.click || menu.wheel != 0) using_keys_ = false;
        if (is_key(input.desk.newest_press()) && input.desk.newest_press() != Button::none)
            using_keys_ = true;

        if (menu.pointer_moved && on_stage) knobs_.hand = menu.pointer;
        knobs_.hand += push * hand_speed * tick.seconds;
        knobs_.hand_taken = knobs_.hand_taken || (menu.pointer_moved && on_stage) || push != glm::vec2(0);
        const float turn = axis(input.held(Button::down) || input.held(Button::pad_down),
                                input.held(Button::up) || input.held(Button::pad_up));
        knobs_.dial += turn * dial_speed * tick.seconds + static_cast<float>(menu.wheel) * dial_notch;
        knobs_.dial = std::clamp(knobs_.dial, -1.0F, 1.0F);
        if (menu.confirm || (menu.click && on_stage)) ++knobs_.variant;
    }

    [[nodiscard]] Legends legends(const Session& session) const {
        if (using_gamepad(session)) return {"Stick", "↑ ↓", "A", "← →", "B"};
        if (using_keys_) return {steering_keys_, "↑ ↓", "Enter", "← →", "Esc"};
        return {"Mouse", "Wheel", "Click", "← →", "Esc"};
    }

    Layout layout_;
    Specimens specimens_;
    int page_ = 0;
    Knobs knobs_;
    Meter meter_;
    glm::vec2 pointer_{-1, -1};
    bool using_keys_ = false;
    std::string title_;
    std::string steering_keys_;
};

}  // namespace
}  // namespace lab

ScreenPtr open_lab(Session& session, const std::filesystem::path& image) {
    return std::make_unique<lab::Lab>(session, image);
}

}  // namespace rotofoot::screens
