#include "engine/platform/files.hpp"

#include <set>
#include <thread>

#include "tests/support/fuzzing.hpp"
#include "tests/support/temporary_folder.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace rotofoot::platform {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entries_in(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST_CASE("a saved file reads back, under a name with accents, and leaves nothing else") {
    const test::TemporaryFolder folder;
    const fs::path file = folder.path() / from_utf8("réglages à moi.toml");
    CHECK_FALSE(is_present(file));
    for (const std::string& text : {std::string(200'000, 'x'), std::string("short"), std::string()}) {
        save_text(file, text);
        CHECK(read_text(file) == text);
    }
    CHECK(is_present(file));
    CHECK(entries_in(folder.path()) == 1);
    CHECK(to_utf8(file.filename()) == "réglages à moi.toml");
}

TEST_CASE("reading names the file and what is wrong") {
    const test::TemporaryFolder folder;
    const fs::path file = folder.path() / "big.toml";
    CHECK_THROWS_WITH(read_text(file), mentions("big.toml: cannot be read"));
    CHECK_THROWS_WITH(read_text(folder.path()), mentions("is a folder"));
    save_text(file, std::string(max_text_size, '#'));
    CHECK(read_text(file).size() == max_text_size);
    resize_file(file, max_text_size + 1);
    CHECK_THROWS_WITH(read_text(file), mentions("big.toml: is larger than the limit of 1 MB"));
}

TEST_CASE("a save that cannot be made is reported and changes nothing") {
    const test::TemporaryFolder folder;
    CHECK_THROWS_WITH(save_text(folder.path() / "none" / "a.txt", "new"), mentions("a.txt: cannot be saved"));
    CHECK_THROWS_WITH(save_text(folder.path(), "new"), mentions("cannot be saved"));
    const fs::path file = folder.path() / "locked.txt";
    save_text(file, "old");
    permissions(file, fs::perms::owner_read);
    CHECK_THROWS_WITH(save_text(file, "new"), mentions("read-only"));
    CHECK(read_text(file) == "old");
}

TEST_CASE("copies that save fresh files at once never share a name") {
    const test::TemporaryFolder folder;
    const auto save_five = [&](int copy) {
        for (int i = 0; i < 5; ++i) {
            save_fresh_file(folder.path() / "shots", "shot", ".txt",
                            test::bytes_of(std::to_string(copy * 5 + i)));
        }
    };
    std::thread other(save_five, 1);
    save_five(0);
    other.join();
    std::set<std::string> contents;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.path() / "shots")) {
        CHECK(entry.path().extension() == ".txt");
        contents.insert(read_text(entry.path()));
    }
    CHECK(contents.size() == 10);
}

TEST_CASE("copies that change a file under the lock lose no change") {
    const test::TemporaryFolder folder;
    const fs::path file = folder.path() / "tally";
    save_text(file, "");
    const auto add_ten = [&] {
        for (int i = 0; i < 10; ++i) {
            const SaveLock lock(file);
            save_text(file, read_text(file) + "|");
        }
    };
    std::thread other(add_ten);
    add_ten();
    other.join();
    CHECK(read_text(file).size() == 20);
}

#ifndef _WIN32

TEST_CASE("saving through a symbolic link keeps the link and the file's permissions") {
    const test::TemporaryFolder folder;
    create_folder(folder.path() / "dotfiles");
    const fs::path link = folder.path() / "settings.toml";
    const fs::path target = folder.path() / "dotfiles" / "rotofoot.toml";
    fs::create_symlink("dotfiles/rotofoot.toml", link);
    save_text(link, "first");
    permissions(target, fs::perms::owner_read | fs::perms::owner_write);
    save_text(link, "second");
    CHECK(is_symlink(link));
    CHECK(read_text(target) == "second");
    CHECK(status(target).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a pipe is written to and read from, not replaced") {
    const test::TemporaryFolder folder;
    const fs::path pipe = folder.path() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    std::thread writer([&] { save_text(pipe, "through"); });
    CHECK(read_text(pipe) == "through");
    writer.join();
    CHECK(is_fifo(pipe));
}

TEST_CASE("running out of room, or dying mid-save, leaves the old file whole") {
    const bool dies = GENERATE(false, true);
    const test::TemporaryFolder folder;
    const fs::path file = folder.path() / "cup";
    save_text(file, "old");

    const pid_t child = fork();
    if (child == 0) {
        // A write past this limit fails as on a full disk, after raising SIGXFSZ.
        const rlimit room{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &room);
        void (*const die)(int) = [](int) { raise(SIGKILL); };
        std::signal(SIGXFSZ, dies ? die : SIG_IGN);
        try {
            save_text(file, std::string(2000, 'n'));
        } catch (const std::runtime_error&) {
            _exit(7);
        }
        _exit(0);
    }
    int outcome = 0;
    waitpid(child, &outcome, 0);
    CHECK(read_text(file) == "old");
    if (dies) {
        CHECK(WTERMSIG(outcome) == SIGKILL);
    } else {
        CHECK(WEXITSTATUS(outcome) == 7);
        CHECK(entries_in(folder.path()) == 1);
    }
    save_text(file, "next");
    CHECK(read_text(file) == "next");
}

#endif

}  // namespace
}  // namespace rotofoot::platform
