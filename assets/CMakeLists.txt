# Every PNG and TOML file here is compiled into the binary, under its path from this folder.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.png *.toml)
set(declarations "")
set(entries "")
set(sources "")
foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER ${name} symbol)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
    add_custom_command(
        OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DOUTPUT=${source}
                -DSYMBOL=${symbol} -P ${PROJECT_SOURCE_DIR}/.cmake/embed.cmake
        DEPENDS ${name} ${PROJECT_SOURCE_DIR}/.cmake/embed.cmake
        VERBATIM)
    list(APPEND sources ${source})
    string(APPEND declarations "extern const unsigned char ${symbol}[];\nextern const unsigned ${symbol}_size;\n")
    string(APPEND entries "{\"${name}\", {${symbol}, ${symbol}_size}},\n")
endforeach()
file(CONFIGURE OUTPUT index.cpp CONTENT [[
#include "assets/embedded.hpp"
@declarations@
std::vector<rotofoot::EmbeddedFile> rotofoot::embedded_files() { return {
@entries@}; }
]] @ONLY)

add_library(embedded_assets STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/index.cpp)
set_target_properties(embedded_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(embedded_assets PUBLIC ${PROJECT_SOURCE_DIR})

# Each folder of source/ with a main.cpp is a program that paints some of the PNG files.
add_custom_target(art)
file(GLOB mains CONFIGURE_DEPENDS source/*/main.cpp)
foreach(main IN LISTS mains)
    cmake_path(GET main PARENT_PATH folder)
    cmake_path(GET folder FILENAME painter)
    file(GLOB painter_sources CONFIGURE_DEPENDS ${folder}/*.cpp source/*.cpp)
    add_executable(paint_${painter} EXCLUDE_FROM_ALL ${painter_sources})
    target_link_libraries(paint_${painter} PRIVATE platform)
    add_custom_target(art_${painter} COMMAND paint_${painter} ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
    add_dependencies(art art_${painter})
endforeach()
