#pragma once

#include <string_view>

#include "game/data/cup.hpp"

namespace rotofoot::ui {
class Painter;
}

namespace rotofoot::screens {

struct Session;

std::string_view round_name(int tie);

/// Fills the top three quarters of a menu's page.
void draw_bracket(const Session& session, const ui::Painter& page, const data::Cup& cup);

}  // namespace rotofoot::screens
