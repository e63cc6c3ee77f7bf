if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
    return()
endif()

# -O3 makes the binary larger and the build slower for no measured gain: the hot loops are vectorised by hand.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Fused multiply-adds round differently, and a seed must give the same match with every compiler.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -Wno-missing-field-initializers)
if(ROTOFOOT_STRICT)
    add_compile_options(-Werror)
endif()
if(ROTOFOOT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS ROTOFOOT_SANITIZED)
    add_link_options(-fsanitize=address,undefined)
endif()
