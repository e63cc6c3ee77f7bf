#pragma once

#include "game/screens/match/broadcast.hpp"
#include "game/screens/match/live_match.hpp"

namespace rotofoot::screens {

/// What every screen with people on the pitch shares: running the match, pausing, the magnifier and the aim.
class PitchScreen : public Screen {
public:
    Next update(Session& session, const Tick& tick) final;
    Drawn draw(Session& session, gfx::Surface frame) final;
    [[nodiscard]] std::string_view title() const final { return paused_ ? "Paused" : title_; }
    [[nodiscard]] Activity activity() const final { return paused_ ? Activity::still : Activity::playing; }
    void close(Session& session) override;

protected:
    PitchScreen(Session& session, const MatchPlan& plan, std::string_view title);

    /// One unpaused frame. It is expected to call `run_match`.
    virtual Next play(Session& session, const Tick& tick) = 0;
    virtual ScreenPtr open_menu(Session& session) = 0;
    /// Draws over the pitch, unless a menu is open.
    virtual void draw_prompts(const Session& session, const ui::Painter& painter) const = 0;

    void run_match(Session& session, const Tick& tick);
    /// Opens a screen over the match, which waits beneath it.
    Next cover_with(ScreenPtr screen);
    /// After a jump in the match, shows the new moment without scrolling to it.
    void cut(const Session& session);

    [[nodiscard]] const sim::Pitch& pitch() const { return broadcast_.fixture.pitch; }
    [[nodiscard]] LiveMatch& live() { return live_; }
    [[nodiscard]] const LiveMatch& live() const { return live_; }

private:
    [[nodiscard]] bool lost_a_gamepad(const input::State& input) const;

    std::string_view title_;
    LiveMatch live_;
    Broadcast broadcast_;
    glm::vec2 pointer_{};
    bool paused_ = false;
    bool covered_ = false;
    bool magnifying_ = false;
    std::array<bool, input::max_pads> connected_{};  // When this screen was last on top.
};

}  // namespace rotofoot::screens
