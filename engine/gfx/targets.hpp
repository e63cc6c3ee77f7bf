#pragma once

// Chooses the instruction sets that kernels are compiled for. Include it before any Highway header.
// On x86 they are AVX-512 with byte shuffles, AVX2 and SSE4: the others add code and no speed. Vectors of
// unknown size (SVE, RVV) are left out because the kernels keep vectors in structs.

#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS                                                                        \
    ((((2LL << HWY_HIGHEST_TARGET_BIT_X86) - 1) & ~(HWY_AVX3_DL | HWY_AVX2 | HWY_SSE4)) | HWY_SVE | \
     HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// The kernels split lanes, which Highway's one-lane fallback cannot do, so ask for emulated 128-bit vectors.
#define HWY_BROKEN_EMU128 0
