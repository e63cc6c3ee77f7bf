#include "engine/platform/process.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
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

}  // namespace rotofoot::platform
