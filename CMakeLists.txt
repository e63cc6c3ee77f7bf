cmake_minimum_required(VERSION 3.20)
project(rotofoot VERSION 0.1.0 DESCRIPTION "Top-down football drawn in software, VGA style" LANGUAGES CXX)

option(ROTOFOOT_TESTS "Build the tests" ON)
option(ROTOFOOT_BENCH "Build the benchmark, which needs pixman and SDL2_gfx" OFF)
option(ROTOFOOT_STRICT "Treat warnings as errors" OFF)
option(ROTOFOOT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

include(.cmake/compiler.cmake)
include(.cmake/modules.cmake)

find_package(SDL2 REQUIRED)
# SDL2_image's own CMake package is missing from some systems, and on others demands every codec's package.
find_path(SDL2_IMAGE_INCLUDE_DIR SDL_image.h PATH_SUFFIXES SDL2 REQUIRED)
find_library(SDL2_IMAGE_LIBRARY SDL2_image REQUIRED)
add_library(sdl2_image UNKNOWN IMPORTED)
set_target_properties(sdl2_image PROPERTIES IMPORTED_LOCATION ${SDL2_IMAGE_LIBRARY}
                                            INTERFACE_INCLUDE_DIRECTORIES ${SDL2_IMAGE_INCLUDE_DIR})
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(engine)
add_subdirectory(assets)
add_subdirectory(game)
add_subdirectory(docs/techniques)
include(.cmake/install.cmake)

if(ROTOFOOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(ROTOFOOT_BENCH)
    add_subdirectory(tests/bench)
endif()
