#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/screens/screen.hpp"
#include "game/ui/menu.hpp"

namespace rotofoot::ui {
class Painter;
}

namespace rotofoot::screens {

/// A row, and what choosing or stepping it does.
struct Item {
    ui::MenuRow row;
    std::function<Next(int steps)> act;
};

/// A screen that is a list of items, over the rotozoom or over another screen. Places are in units, from
/// the corner of a 640 x 360 page in the middle of the screen.
class MenuScreen : public Screen {
public:
    Next update(Session& session, const Tick& tick) override;
    Drawn draw(Session& session, gfx::Surface frame) override;
    [[nodiscard]] std::string_view title() const override { return title_; }
    [[nodiscard]] Activity activity() const override;

    ui::MenuRow selected_row(Session& session);

protected:
    /// `beneath` lies lower in the stack, so it outlives this screen.
    explicit MenuScreen(std::string title, Screen* beneath = nullptr);

    /// Called afresh every frame, so rows always show the present values.
    virtual std::vector<Item> items(Session& session) = 0;
    [[nodiscard]] virtual ui::Box list_area(int rows) const;
    /// Draws what lies around the list. `page` has its origin at the page's corner.
    virtual void decorate(Session& session, const ui::Painter& page, ui::Box list);
    virtual Next back(Session& session);
    /// Nobody has touched anything for `seconds`.
    virtual Next idle(Session& session, float seconds);

    [[nodiscard]] const ui::Menu& menu() const { return menu_; }
    [[nodiscard]] float age() const { return age_; }

private:
    void draw_footer(const Session& session, const ui::Painter& page, const ui::MenuRow& selected) const;

    std::string title_;
    Screen* beneath_;
    ui::Menu menu_;
    float age_ = 0;
    float idle_seconds_ = 0;
};

void draw_heading(const ui::Painter& page, std::string_view text, float y, bool over_pitch = false);

}  // namespace rotofoot::screens
