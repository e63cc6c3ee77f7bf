find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET pixman-1 SDL2_gfx)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rotofoot-bench ${sources})
target_link_libraries(rotofoot-bench PRIVATE app hwy::hwy CLI11::CLI11 SDL2::SDL2 PkgConfig::peers)
