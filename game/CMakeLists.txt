rotofoot_module(sim)

rotofoot_module(ai USES sim)

rotofoot_module(replay USES gfx sim LIBRARIES ZLIB::ZLIB)

rotofoot_module(play USES sim ai replay)

rotofoot_module(controls USES input sim)

rotofoot_module(data USES gfx input platform sim replay controls
                LIBRARIES embedded_assets tomlplusplus::tomlplusplus)

rotofoot_module(sound USES audio sim replay)

rotofoot_module(ui USES gfx input data)

rotofoot_module(view USES gfx sim replay data ui)

rotofoot_module(screens USES gfx input platform sim ai replay play controls data sound ui view)

rotofoot_module(app USES gfx input audio platform sim ai replay play controls data sound ui view screens
                LIBRARIES CLI11::CLI11)
set_property(SOURCE app/options.cpp PROPERTY COMPILE_DEFINITIONS ROTOFOOT_VERSION="${PROJECT_VERSION}")

add_executable(rotofoot app/main.cpp)
target_link_libraries(rotofoot PRIVATE app)
