add_executable(illustrate EXCLUDE_FROM_ALL illustrate.cpp)
target_link_libraries(illustrate PRIVATE screens)
add_custom_target(technique_pictures COMMAND illustrate ${CMAKE_CURRENT_SOURCE_DIR}/pictures VERBATIM)
