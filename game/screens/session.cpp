#include "game/screens/session.hpp"

#include <cstdio>
#include <stdexcept>

#include "game/data/settings_file.hpp"

namespace rotofoot::screens {

void notify(Session& session, std::string text) {
    constexpr float letters_read_a_second = 18;
    const float seconds = 1.5F + static_cast<float>(text.size()) / letters_read_a_second;
    session.notice = {std::move(text), seconds};
}

void report(Session& session, std::string problem) {
    std::fprintf(stderr, "rotofoot: %s\n", problem.c_str());
    notify(session, std::move(problem));
    session.notice.is_problem = true;
}

bool attempt(Session& session, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        report(session, error.what());
        return false;
    }
}

void adopt_layout(Session& session, const input::Layout& layout) {
    session.layout = layout;
    session.bindings = controls::on_layout(session.settings.bindings, layout);
}

void store_settings(Session& session) {
    if (session.settings_file.empty() || session.settings == session.baseline) return;
    attempt(session, [&] {
        data::save_settings(session.settings_file, session.baseline, session.settings);
        session.baseline = session.settings;
    });
}

void store_progress(Session& session) {
    if (!session.places) return;
    attempt(session,
            [&] { session.progress = data::save_progress(session.places->progress, session.progress); });
}

std::string_view button_legend(const Session& session, controls::Control control, controls::Device device) {
    const input::Button own = button_for(session.bindings, device.scheme, control);
    const input::Button general = button_for(session.bindings, controls::Scheme::general, control);
    const bool own_first = device.scheme == controls::Scheme::gamepad ? own != input::Button::none
                                                                      : general == input::Button::none;
    return legend_of(session.layout, own_first ? own : general);
}

std::string_view button_legend(const Session& session, controls::Control control) {
    return button_legend(session, control, session.latest.device);
}

}  // namespace rotofoot::screens
