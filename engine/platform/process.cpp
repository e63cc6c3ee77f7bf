#include "engine/platform/process.hpp"

#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace rotofoot::platform {

bool errors_go_to_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

void return_large_blocks_promptly() {
#ifdef __GLIBC__
    // Setting the threshold stops glibc from raising it to the size of the largest block yet freed.
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
#endif
}

void trim_memory([[maybe_unused]] std::span<const std::span<const std::uint8_t>> constants) {
#ifdef __GLIBC__
    malloc_trim(0);
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    for (const std::span<const std::uint8_t> bytes : constants) {
        void* first = const_cast<std::uint8_t*>(bytes.data());
        std::size_t size = bytes.size();
        if (std::align(page, page, first, size) != nullptr) madvise(first, size / page * page, MADV_DONTNEED);
    }
#endif
}

}  // namespace rotofoot::platform
