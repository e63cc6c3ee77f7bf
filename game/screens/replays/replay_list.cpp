#include <stdexcept>

#include "engine/platform/files.hpp"
#include "game/data/replay_library.hpp"
#include "game/screens/match/report.hpp"
#include "game/screens/menus/items.hpp"
#include "game/screens/menus/simple_menu.hpp"
#include "game/screens/routes.hpp"
#include "game/screens/session.hpp"

namespace rotofoot::screens {
namespace {

std::string result_line(const data::ReplayEntry& entry) {
    if (!entry.problem.empty()) return "Cannot be played";
    const auto& [fixture, score, penalties, seconds] = entry.summary;
    return fixture.sides[0].code + " " + score_line(fixture.mode, score, penalties) + " " +
           fixture.sides[1].code + (fixture.mode == sim::Mode::shoot_out ? ", penalties" : "");
}

ScreenPtr open_replay_choice(Session& session, const data::ReplayEntry& entry) {
    const auto watch = [&session, file = entry.file] { return fading(replace(open_replay(session, file))); };
    const auto keep = [&session, file = entry.file] {
        notify(session, "Kept as " + platform::to_utf8(data::keep_replay(session.places->replays, file)));
        return pop();
    };
    std::vector<Item> buttons{button("Watch", watch, platform::to_utf8(entry.file.filename()))};
    if (!entry.kept) {
        buttons.push_back(
            button("Keep for good", keep,
                   "Otherwise only the last " + std::to_string(data::recent_replays) + " matches stay"));
    }
    buttons.push_back(button("Back", pop));
    return open_simple_menu(nullptr, result_line(entry), std::move(buttons));
}

class ReplayList : public MenuScreen {
public:
    explicit ReplayList(Session& session) : MenuScreen("Replays") { refresh(session); }

    Next update(Session& session, const Tick& tick) override {
        if (std::exchange(stale_, false)) refresh(session);
        return MenuScreen::update(session, tick);
    }

private:
    void refresh(Session& session) {
        if (session.places) attempt(session, [&] { entries_ = data::list_replays(session.places->replays); });
    }

    Item entry_item(Session& session, const data::ReplayEntry& entry) {
        const auto open = [this, &session, &entry] {
            if (!entry.problem.empty()) throw std::runtime_error(entry.problem);
            stale_ = true;
            return push(open_replay_choice(session, entry));
        };
        const auto& sides = entry.summary.fixture.sides;
        Item item =
            button(result_line(entry) + (entry.kept ? " ★" : ""), open,
                   entry.problem.empty() ? sides[0].name + " v " + sides[1].name + ", " +
                                               minutes_and_seconds(static_cast<int>(entry.summary.seconds))
                                         : platform::to_utf8(entry.file.filename()));
        item.row.value = entry.saved;
        return item;
    }

    std::vector<Item> items(Session& session) override {
        std::vector<Item> list;
        if (entries_.empty()) list.push_back(caption("MATCHES YOU PLAY WILL BE LISTED HERE"));
        for (const data::ReplayEntry& entry : entries_) list.push_back(entry_item(session, entry));
        list.push_back(button("Back", pop));
        return list;
    }

    std::vector<data::ReplayEntry> entries_;
    bool stale_ = false;
};

}  // namespace

ScreenPtr open_replay_list(Session& session) {
    return std::make_unique<ReplayList>(session);
}

}  // namespace rotofoot::screens
