#pragma once

// For this module's own sources only: it brings in SDL.
#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace rotofoot::platform {

template <auto release>
struct Releaser {
    void operator()(auto* handle) const { release(handle); }
};

template <typename T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

/// Returns `handle`, or throws SDL's reason for its being null.
template <typename T>
T* checked(T* handle, const char* doing) {
    if (handle == nullptr) throw std::runtime_error(std::string("cannot ") + doing + ": " + SDL_GetError());
    return handle;
}

/// One part of SDL, started apart from the others so that its failure takes nothing else down.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(flag_); }

    [[nodiscard]] bool started() const { return flag_ != 0; }

private:
    Uint32 flag_;
};

}  // namespace rotofoot::platform
