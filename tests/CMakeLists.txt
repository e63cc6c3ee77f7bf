find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_link_libraries(test_support PUBLIC Catch2::Catch2 platform)
target_compile_definitions(test_support PUBLIC ROTOFOOT_TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# One test program, test_NAME, for the folder that mirrors module NAME. Further arguments are linked too.
function(rotofoot_test folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE ${name} test_support ${ARGN})
    if(NOT MSVC)
        # Assertion macros are slow to optimise and gain nothing from it.
        target_compile_options(test_${name} PRIVATE -O0)
    endif()
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
                         "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy;DBUS_SESSION_BUS_ADDRESS=disabled:")
endfunction()

rotofoot_test(engine/gfx hwy::hwy)
rotofoot_test(engine/input)
rotofoot_test(engine/audio)
rotofoot_test(engine/platform SDL2::SDL2 ZLIB::ZLIB)
rotofoot_test(game/sim)
rotofoot_test(game/ai)
rotofoot_test(game/replay play ZLIB::ZLIB)
rotofoot_test(game/play)
rotofoot_test(game/controls)
rotofoot_test(game/data)
rotofoot_test(game/sound play)
rotofoot_test(game/ui)
rotofoot_test(game/view play)
rotofoot_test(game/screens)
rotofoot_test(game/app SDL2::SDL2)

# These drive the finished program, through a shell and an X server of their own.
if(UNIX AND NOT APPLE)
    file(GLOB desktop_sources CONFIGURE_DEPENDS desktop/*.cpp)
    add_executable(test_desktop ${desktop_sources})
    target_link_libraries(test_desktop PRIVATE data test_support)
    target_compile_options(test_desktop PRIVATE -O0)
    target_compile_definitions(test_desktop PRIVATE ROTOFOOT_PROGRAM="$<TARGET_FILE:rotofoot>")
    add_dependencies(test_desktop rotofoot)
    add_test(NAME desktop COMMAND test_desktop)
    # It plays in real time, so it needs the machine to itself.
    set_tests_properties(desktop PROPERTIES RUN_SERIAL ON)

    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
                                  -P ${CMAKE_CURRENT_SOURCE_DIR}/install.cmake)
endif()
