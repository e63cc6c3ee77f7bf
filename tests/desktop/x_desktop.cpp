#include "tests/desktop/x_desktop.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <thread>

#include "engine/platform/image_file.hpp"
#include "game/data/replay_library.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::test {
namespace {

std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                               std::string_view extension) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) return entry.path();
    }
    return std::nullopt;
}

}  // namespace

Output shell(const std::string& command) {
    FILE* pipe = popen((command + " 2>&1").c_str(), "r");
    REQUIRE(pipe != nullptr);
    Output output;
    for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe))
        output.text += static_cast<char>(letter);
    const int status = pclose(pipe);
    output.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (output.text.ends_with('\n')) output.text.pop_back();
    return output;
}

void wait_seconds(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

bool eventually(const std::function<bool()>& done) {
    for (int tries = 0; tries < 600; ++tries) {
        if (done()) return true;
        wait_seconds(0.03);
    }
    return false;
}

Process::Process(const std::string& command) {
    const std::string line = "exec " + command;
    id_ = fork();
    if (id_ != 0) return;
    execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    _exit(127);
}

Process::~Process() {
    if (id_ <= 0 || exit_status()) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

std::optional<int> Process::exit_status() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return status_;
}

std::string game_command(const std::filesystem::path& home, const std::string& arguments,
                         const std::string& environment) {
    // Looking for a session bus would reach outside the test, and libdbus leaks when it finds none.
    return "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_DATA_HOME -u XDG_RUNTIME_DIR "
           "DBUS_SESSION_BUS_ADDRESS=disabled: SDL_AUDIODRIVER=dummy HOME='" +
           home.string() + "' " + environment + " '" ROTOFOOT_PROGRAM "' " + arguments;
}

XDesktop::XDesktop(const std::string& keyboard_layout)
    : server_("Xvfb -noreset -nolisten tcp -screen 0 1400x900x24 -displayfd 1 2>/dev/null >'" +
              (home_.path() / "display").string() + "'") {
    REQUIRE(
        eventually([&] { return static_cast<bool>(std::ifstream(home_.path() / "display") >> display_); }));
    display_ = "DISPLAY=:" + display_;
    // xdotool's keyboard takes over from the server's on first use, so it must exist before the layout is
    // set.
    xdo("key Shift_L");
    REQUIRE(shell(display_ + " setxkbmap " + keyboard_layout).status == 0);
}

void XDesktop::start_game(const std::string& arguments) {
    game_.emplace(game_command(home_.path(), "--seed 5 " + arguments, display_));
    REQUIRE(
        eventually([&] { return !(window_ = xdo("search --onlyvisible --name '^Rotofoot: '")).empty(); }));
    xdo("windowfocus --sync WINDOW");
}

std::string XDesktop::xdo(std::string arguments) const {
    for (std::size_t at = 0; (at = arguments.find("WINDOW")) != std::string::npos;)
        arguments.replace(at, 6, window_);
    const Output output = shell(display_ + " xdotool " + arguments);
    return output.status == 0 ? output.text : "";
}

bool XDesktop::reaches(const std::string& screen_title) const {
    return eventually([&] { return xdo("getwindowname WINDOW") == "Rotofoot: " + screen_title; });
}

gfx::Image XDesktop::screenshot() const {
    xdo("key F12");
    std::optional<std::filesystem::path> file;
    REQUIRE(eventually([&] { return (file = find_file(home_.path(), ".png")) && file_size(*file) > 0; }));
    gfx::Image image = platform::load_image(*file);
    remove(*file);
    return image;
}

int XDesktop::wait_for_exit() {
    REQUIRE(eventually([&] { return game_->exit_status().has_value(); }));
    return *game_->exit_status();
}

replay::Recording XDesktop::close_and_load_replay() {
    game_.reset();
    return saved_replay();
}

replay::Recording XDesktop::saved_replay() const {
    const auto file = find_file(home_.path(), data::replay_extension);
    REQUIRE(file);
    return data::load_replay(*file);
}

}  // namespace rotofoot::test
