#pragma once

#include <cstddef>

namespace rotofoot::test {

/// How many times this thread has called operator new.
std::size_t allocations_so_far();

}  // namespace rotofoot::test
