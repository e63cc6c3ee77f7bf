#include "game/screens/overlays.hpp"

#include <algorithm>
#include <cstdio>

#include "game/screens/session.hpp"
#include "game/ui/painter.hpp"

namespace rotofoot::screens {
namespace {

/// Returns where the next badge starts.
float draw_badge(const ui::Painter& painter, float left, std::string_view key, std::string_view state) {
    constexpr ui::TextSize size = ui::TextSize::small;
    const float height = painter.cap_height(size) + 8;
    const float key_width = painter.text_width(key, size);
    const ui::Box box{left, painter.screen().bottom() - 5 - height,
                      key_width + painter.text_width(state, size) + 17, height};
    painter.panel(box, {.opacity = 1, .radius = 3});
    painter.text(key, {box.x + 6, box.centre().y}, {.size = size, .colour = ui::Colour::gold});
    painter.text(state, {box.x + 11 + key_width, box.centre().y}, {.size = size});
    return box.right() + 4;
}

}  // namespace

void draw_status(const ui::Painter& painter, const Session& session) {
    const bool filtered = session.settings.quality == gfx::Quality::filtered;
    const float next = draw_badge(painter, 6, button_legend(session, controls::Control::quality),
                                  filtered ? "FILTERED" : "NEAREST");
    if (session.settings.mute)
        draw_badge(painter, next, button_legend(session, controls::Control::mute), "MUTED");
}

void draw_notice(const ui::Painter& painter, const Notice& notice) {
    if (notice.seconds_left <= 0) return;
    const ui::Painter fading = painter.faded(std::min(notice.seconds_left * 4, 1.0F));
    const ui::Box screen = painter.screen();
    const float width = std::min(painter.text_width(notice.text, ui::TextSize::small) + 2, screen.width - 60);
    const float height = std::min(painter.paragraph_height(notice.text, width, ui::TextSize::small), 120.0F);
    const ui::Box text =
        ui::centred_box({screen.centre().x, screen.bottom() - 42 - height / 2}, width, height);
    fading.panel(text.inset(-10, -6),
                 {.colour = notice.is_problem ? ui::Colour::maroon : ui::Colour::panel_light, .opacity = 1});
    fading.paragraph(notice.text, text, {.size = ui::TextSize::small, .align = ui::Align::centre});
}

void add_frame_time(FrameTimeGraph& graph, FrameTime time) {
    std::shift_left(graph.frames.begin(), graph.frames.end(), 1);
    graph.frames.back() = time;
}

void draw_frame_times(const ui::Painter& painter, const FrameTimeGraph& graph) {
    constexpr float graph_height = 34;
    constexpr float units_a_second = 1000;
    const float line = painter.line_height(ui::TextSize::small);
    const float width = std::max(static_cast<float>(graph.frames.size()),
                                 painter.text_width("frame 88.88 ms", ui::TextSize::small));
    const float height = graph_height + 3 * line + 4;
    const ui::Box box{painter.screen().right() - width - 12, painter.screen().bottom() - height - 11, width,
                      height};
    painter.panel(box.inset(-6, -6));

    struct Series {
        const char* name;
        float FrameTime::*seconds;
        ui::Colour colour;
    };
    float y = box.y + line / 2;
    for (const Series& series : {Series{"frame", &FrameTime::interval, ui::Colour::grey},
                                 Series{"show", &FrameTime::showing, ui::Colour::sky},
                                 Series{"draw", &FrameTime::drawing, ui::Colour::gold}}) {
        float total = 0;
        float counted = 0;
        float x = box.x;
        for (const FrameTime& frame : graph.frames) {
            const float bar = std::min(frame.*series.seconds * units_a_second, graph_height);
            if (bar > 0) painter.fill({x, box.bottom() - bar, 1, bar}, series.colour);
            total += frame.*series.seconds;
            counted += bar > 0 ? 1.0F : 0.0F;
            x += 1;
        }
        std::array<char, 32> mean{};
        std::snprintf(mean.data(), mean.size(), "%.2f ms", total * 1000 / std::max(counted, 1.0F));
        painter.text(series.name, {box.x, y}, {.size = ui::TextSize::small, .colour = series.colour});
        painter.text(mean.data(), {box.right(), y}, {.size = ui::TextSize::small, .align = ui::Align::right});
        y += line;
    }
}

}  // namespace rotofoot::screens
