#pragma once

#include "assets/source/figures/body.hpp"

namespace rotofoot::art {

Posture posture_of(view::Animation animation, int frame);
Posture posture_of(view::FanPose pose);

}  // namespace rotofoot::art
