#pragma once

namespace rotofoot::platform {

bool errors_go_to_terminal();

/// Makes freed pictures leave the process, where the C library would otherwise keep megabytes of them.
void return_large_blocks_promptly();

}  // namespace rotofoot::platform
