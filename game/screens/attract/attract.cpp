#include <optional>
#include <utility>

#include "engine/gfx/blit.hpp"
#include "game/screens/attract/blend_palette.hpp"
#include "game/screens/attract/cards.hpp"
#include "game/screens/attract/demo.hpp"
#include "game/screens/attract/timeline.hpp"
#include "game/screens/attract/title.hpp"
#include "game/screens/routes.hpp"
#include "game/sound/cues.hpp"

namespace rotofoot::screens {
namespace attract {
namespace {

constexpr float own_palette_share = 0.18F;

class Attract final : public Screen {
public:
    explicit Attract(Session& session)
        : title_(load_title(session.assets, session.fonts.screen())), seed_(next_seed(session)) {}

    Next update(Session& session, const Tick& tick) override {
        if (tick.menu.click || tick.menu.confirm || tick.menu.back) {
            sound::cue(tick.cues, sound::Effect::menu_select);
            // The title's art goes first, so that the peak of memory is one screen's.
            title_ = {};
            return restart(tick.menu.back ? open_main_menu(session) : open_quick_match(session));
        }
        tick.cues.tune = true;
        const float before = std::exchange(clock_, clock_ + tick.seconds);
        if (before < darkest && clock_ >= darkest) prepare_demo(session);
        if (clock_ >= loop_seconds) {
            clock_ -= loop_seconds;
            seed_ = next_seed(session);
            ++loop_;
        }
        if (shows_demo()) advance(*demo_, session, tick, demo_clock());
        return {};
    }

    Drawn draw(Session& session, gfx::Surface frame) override {
        Drawn drawn = draw_picture(session, frame);
        drawn.shown = gfx::faded(drawn.shown, {}, blackout.presence(clock_, darkest - blackout.from));
        return drawn;
    }

    [[nodiscard]] std::string_view title() const override { return "Click to play"; }

private:
    [[nodiscard]] bool shows_demo() const {
        return clock_ < fade_to_title.to || clock_ >= fade_to_match.from;
    }
    [[nodiscard]] float demo_clock() const {
        return clock_ < fade_to_title.to ? clock_ + loop_seconds : clock_;
    }

    void prepare_demo(Session& session) {
        demo_ = start_demo(session, seed_, loop_);
        incoming_ = gfx::Framebuffer(session.fonts.screen());
        gfx::Image title_swatch;
        gfx::Image match_swatch;
        for (const float seconds : {fade_to_title.to, fade_to_match.from}) {
            draw_title(incoming_, gfx::Quality::filtered, title_, seed_, seconds);
            gather_colours(title_swatch, incoming_, title_.colours.palette());
        }
        for (const float seconds : {fade_to_match.from, loop_seconds}) {
            gather_colours(match_swatch, incoming_, draw_demo(session, *demo_, incoming_, seconds).shown);
        }
        blend_.emplace(blend_palette(title_swatch, match_swatch));
    }

    Drawn draw_picture(Session& session, gfx::Surface frame) {
        const float match_share = 1 - fade_to_title.eased(clock_) + fade_to_match.eased(clock_);
        if (match_share >= 1) return draw_demo(session, *demo_, frame, demo_clock());
        const gfx::Palette& title_palette = title_.colours.palette();
        draw_title(frame, session.settings.quality, title_, seed_, clock_);
        draw_prompt({{frame, title_.colours, session.settings.quality}, session.fonts}, session, clock_);
        if (match_share <= 0) return {title_.colours, title_palette};

        // Near either end the stronger picture keeps its own palette, so that the fade starts and ends
        // exactly.
        const Drawn match = draw_demo(session, *demo_, incoming_, demo_clock());
        const gfx::ColourTable& early = match_share < own_palette_share ? title_.colours : *blend_;
        const Drawn mixed = match_share > 1 - own_palette_share ? match : Drawn{early, early.palette()};
        gfx::cross_fade({frame, mixed.colours}, frame, title_palette, incoming_, match.shown, match_share);
        return mixed;
    }

    Title title_;
    std::uint64_t seed_;
    int loop_ = 0;
    float clock_ = fade_to_title.to;
    std::optional<Demo> demo_;
    std::optional<gfx::ColourTable> blend_;
    gfx::Framebuffer incoming_;  ///< The match, while it is cross-faded with the title.
};

}  // namespace
}  // namespace attract

ScreenPtr open_attract(Session& session) {
    return std::make_unique<attract::Attract>(session);
}

}  // namespace rotofoot::screens
