#include "game/data/progress.hpp"

#include "engine/platform/files.hpp"
#include "tests/support/fuzzing.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::data {
namespace {

TEST_CASE("no copy of the game lowers another's progress") {
    const test::TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "progress";
    CHECK(load_progress(file) == Progress{});
    save_progress(file, {12, 0b001});
    CHECK(save_progress(file, {7, 0b100}) == Progress{12, 0b101});
    CHECK(load_progress(file) == Progress{12, 0b101});
}

TEST_CASE("progress that cannot be read is reported, and set aside by the next save") {
    const test::TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "progress";
    platform::save_text(file, "best = 99");
    CHECK_THROWS_WITH(load_progress(file), mentions("is not a Rotofoot progress file"));
    save_progress(file, {3});
    CHECK(load_progress(file) == Progress{3});
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("the first version's progress still reads") {
    CHECK(load_progress(test::fixture_file("version-1/progress.rfsave")) == Progress{1234, 0x8000'0005});
}

}  // namespace
}  // namespace rotofoot::data
