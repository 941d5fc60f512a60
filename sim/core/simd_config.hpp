#pragma once

// Which of Highway's targets the kernels are built for. Include it before any of Highway's headers.
#include <hwy/detect_compiler_arch.h>

// A file of kernels may define this as the targets that it cannot use.
#ifndef SANDSWEEP_SKIPPED_TARGETS
#define SANDSWEEP_SKIPPED_TARGETS 0
#endif

// Every target costs build time and size, and SVE's vectors cannot be members of a struct. The bit after
// HWY_NEON is NEON without AES, which has no name in Highway 1.0.3.
#define HWY_DISABLED_TARGETS                                                                \
  (~(HWY_SCALAR | HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_NEON | (HWY_NEON << 1) | HWY_WASM) | \
   (SANDSWEEP_SKIPPED_TARGETS))
// The fallback has one lane, rather than an emulated vector.
#define HWY_BROKEN_EMU128 1

// Its assertions would call into its compiled library.
#define HWY_IS_DEBUG_BUILD 0

// No kernel needs these, and some virtual machines hide them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C

// Only the NEON that the compiler already assumes. Highway would otherwise ask for the crypto extension.
#if HWY_ARCH_ARM && !defined(TOOLCHAIN_MISS_SYS_AUXV_H)
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
