rotofoot_module(gfx LIBRARIES hwy::hwy)

rotofoot_module(input)

rotofoot_module(audio)

rotofoot_module(platform USES gfx input audio LIBRARIES SDL2::SDL2 sdl2_image PNG::PNG ZLIB::ZLIB)
