#pragma once

#include <string>

#include "engine/gfx/image.hpp"

namespace rotofoot::test {

/// Compares `image` with tests/golden/NAME.png: the result is empty if they match.
/// On a mismatch it says what differs and saves NAME.actual.png in the working folder. Up to
/// `tolerated_share` of the pixels may differ, for scenes that depend on the platform's maths library.
/// With ROTOFOOT_UPDATE_GOLDEN=1 in the environment it writes the golden file instead.
std::string golden_difference(const gfx::Image& image, const std::string& name, double tolerated_share = 0);

}  // namespace rotofoot::test
