#include "game/data/replay_library.hpp"

#include "engine/platform/files.hpp"
#include "tests/support/fuzzing.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::data {
namespace {

/// A one-tick match, known by its home score.
replay::Recording won_by(int goals) {
    replay::Recorder recorder({.sides = {{{"Home", "HOM"}, {"Away", "AWA"}}}});
    recorder.record({.score = {static_cast<std::uint8_t>(goals), 0}}, {});
    return recorder.recording();
}

std::vector<int> scores_listed(const std::filesystem::path& library) {
    std::vector<int> scores;
    for (const ReplayEntry& entry : list_replays(library)) scores.push_back(entry.summary.score[0]);
    return scores;
}

TEST_CASE("the last ten matches are listed newest first, with any that were kept") {
    const test::TemporaryFolder folder;
    const std::filesystem::path library = folder.path() / "replays";
    CHECK(list_replays(library).empty());
    const std::filesystem::path kept = keep_replay(library, add_recent_replay(library, won_by(1)));
    CHECK(keep_replay(library, kept) == kept);
    CHECK(scores_listed(library) == std::vector{1});
    rename(add_recent_replay(library, won_by(2)),
           library / "recent" / "match-2027-01-31-184502 my best.rfreplay");

    for (int goals = 3; goals <= 15; ++goals) add_recent_replay(library, won_by(goals));
    CHECK(scores_listed(library) == std::vector{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 2, 1});
    const std::vector<ReplayEntry> entries = list_replays(library);
    CHECK((entries.back().kept && !entries.front().kept));
    CHECK(entries.front().saved.size() == std::string_view("2027-01-31 18:45").size());
    CHECK(snapshot_at(load_replay(entries.front().file), 0).score[0] == 15);
}

TEST_CASE("keeping a replay from elsewhere copies it") {
    const test::TemporaryFolder folder;
    save_replay(folder.path() / "gift", won_by(4));
    CHECK_THAT(keep_replay(folder.path(), folder.path() / "gift").filename().string(), mentions("gift-"));
    CHECK(exists(folder.path() / "gift"));
    CHECK(scores_listed(folder.path()) == std::vector{4});
}

TEST_CASE("a damaged replay is listed with its problem, and a huge one is not read") {
    const test::TemporaryFolder folder;
    const std::filesystem::path file = add_recent_replay(folder.path(), won_by(1));
    resize_file(file, 60);
    CHECK_THAT(list_replays(folder.path()).at(0).problem, mentions(".rfreplay: is truncated"));
    CHECK_THROWS_WITH(keep_replay(folder.path(), file), mentions("is truncated"));
    resize_file(file, replay::max_replay_size + 1);
    CHECK_THROWS_WITH(load_replay(file), mentions("larger than the limit of 36 MB"));
}

}  // namespace
}  // namespace rotofoot::data
