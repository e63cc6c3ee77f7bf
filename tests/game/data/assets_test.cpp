#include "game/data/assets.hpp"

#include "engine/platform/files.hpp"
#include "engine/platform/image_file.hpp"
#include "game/data/teams.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace rotofoot::data {
namespace {

TEST_CASE("a folder of assets replaces the built-in files one by one") {
    const test::TemporaryFolder folder;
    const gfx::Image mine = gfx::blank_image(3, 2, {1, 2, 3, 4});
    platform::save_png(mine, folder.path() / "icon.png");
    const Assets assets = open_assets(folder.path());
    CHECK(load_sheet(assets, "icon.png", {3, 2}) == mine);
    CHECK(load_teams(assets) == load_teams({}));
    CHECK_THROWS_WITH(load_sheet(assets, "icon.png", {64, 48}),
                      platform::to_utf8(folder.path() / "icon.png") + ": is 3x2, but must be 64x48");
    CHECK_THROWS_WITH(open_assets(folder.path() / "typo"), mentions("typo: no such folder"));
}

TEST_CASE("a picture that cannot be read is refused at once, however late the game would show it") {
    const test::TemporaryFolder folder;
    platform::save_text(folder.path() / "trophy.png", "not a picture");
    CHECK_THROWS_WITH(open_assets(folder.path()), mentions("trophy.png: is not a PNG"));
}

TEST_CASE("exporting writes what is built in, and overwrites nothing") {
    const test::TemporaryFolder folder;
    const std::filesystem::path mine = folder.path() / platform::from_utf8("mes créations");
    const Exported first = export_assets(mine);
    CHECK(first.left_alone == 0);
    CHECK(load_picture({mine}, "icon.png") == load_picture({}, "icon.png"));
    CHECK(platform::read_text(mine / "teams.toml") == load_text({}, "teams.toml"));

    platform::save_text(mine / "teams.toml", "edited");
    remove(mine / "icon.png");
    const Exported second = export_assets(mine);
    CHECK(second.written == 1);
    CHECK(second.left_alone == first.written - 1);
    CHECK(load_text({mine}, "teams.toml") == "edited");
    CHECK_THROWS_WITH(load_teams({mine}), mentions("teams.toml:1: "));
}

}  // namespace
}  // namespace rotofoot::data
