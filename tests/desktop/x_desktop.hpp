#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/gfx/image.hpp"
#include "game/replay/recording.hpp"
#include "tests/support/temporary_folder.hpp"

// Drives the real binary through an X server of its own.
namespace rotofoot::test {

struct Output {
    int status = 0;
    std::string text;  // Standard output and standard error.
};

Output shell(const std::string& command);
void wait_seconds(double seconds);
/// Polls until `done`, giving up after far longer than a busy machine needs.
bool eventually(const std::function<bool()>& done);

/// A shell command in the background. It is ended, by its id, when this goes.
class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Nothing while it runs.
    std::optional<int> exit_status();

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// The command that starts the game with `home` as its only folder, and no display or sound card.
std::string game_command(const std::filesystem::path& home, const std::string& arguments,
                         const std::string& environment = {});

class XDesktop {
public:
    explicit XDesktop(const std::string& keyboard_layout = "us");

    void start_game(const std::string& arguments);
    /// Runs xdotool. WINDOW stands for the game's window.
    std::string xdo(std::string arguments) const;
    [[nodiscard]] bool reaches(const std::string& screen_title) const;
    /// Presses F12 and loads what it saved.
    [[nodiscard]] gfx::Image screenshot() const;
    /// Waits for the game to end, and returns its exit status.
    int wait_for_exit();
    /// Ends the game as closing its window does, and loads the replay it saved.
    replay::Recording close_and_load_replay();
    [[nodiscard]] replay::Recording saved_replay() const;

private:
    TemporaryFolder home_;
    Process server_;
    std::string display_;
    std::optional<Process> game_;
    std::string window_;
};

}  // namespace rotofoot::test
