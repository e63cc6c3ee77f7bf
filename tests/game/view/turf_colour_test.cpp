#include "game/data/colour_vision.hpp"
#include "game/data/kits.hpp"
#include "game/view/lighting.hpp"
#include "tests/support/catch.hpp"

namespace rotofoot::view {
namespace {

TEST_CASE("the turf is drawn in the colour that kits are chosen against") {
    const auto turf = static_cast<sim::Turf>(GENERATE(0, 1, 2));
    const auto time = static_cast<replay::TimeOfDay>(GENERATE(0, 1, 2));
    const gfx::Rgb drawn = Lighting({.turf = turf, .time_of_day = time}).turf(1);
    INFO("drawn as " << int{drawn.r} << ", " << int{drawn.g} << ", " << int{drawn.b});
    // Wear, frost and lines move the average a little from the plain colour.
    CHECK(difference(drawn, data::turf_colour(turf, time), data::Vision::normal) < 10);
}

}  // namespace
}  // namespace rotofoot::view
