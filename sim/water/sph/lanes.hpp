#pragma once

#include <cstdint>
#include <cstring>

#include "sim/water/sph/kernels.hpp"

#if SANDSWEEP_LANES > 1 && defined(__SSE2__)
#include <immintrin.h>
#elif SANDSWEEP_LANES > 1 && defined(__aarch64__)
#include <arm_neon.h>
#elif SANDSWEEP_LANES > 1 && defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// SANDSWEEP_LANES floats at once: 1, 4 or 8. Only operations that IEEE 754 rounds exactly are offered. It is
// all forced inline, so that the linker cannot give one instruction set's copy to another.
#define SANDSWEEP_INLINE [[gnu::always_inline]] static inline

namespace sandsweep::water {

constexpr int kLanes = SANDSWEEP_LANES;

#if SANDSWEEP_LANES == 1
using Floats = float;
using Ints = int32_t;
#else
using Floats = float __attribute__((vector_size(4 * kLanes)));
using Ints = int32_t __attribute__((vector_size(4 * kLanes)));
using Floats4 = float __attribute__((vector_size(16)));
using Words4 = uint32_t __attribute__((vector_size(16)));
using Words = uint32_t __attribute__((vector_size(4 * kLanes)));
#endif

namespace {

// Quads, with each component in a vector of its own.
struct Quads {
  Floats x, y, z, w;
};

}  // namespace

template <typename Vector>
SANDSWEEP_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <typename Vector>
SANDSWEEP_INLINE void store(const Vector& vector, void* to) {
  std::memcpy(to, &vector, sizeof vector);
}

SANDSWEEP_INLINE Floats all(float value) { return value - Floats{}; }

SANDSWEEP_INLINE Ints lane_numbers() {
  constexpr int32_t kNumbers[kBlock] = {0, 1, 2, 3, 4, 5, 6, 7};
  return load<Ints>(kNumbers);
}

#if SANDSWEEP_LANES == 8

SANDSWEEP_INLINE Floats least(Floats a, Floats b) { return _mm256_min_ps(a, b); }
SANDSWEEP_INLINE Floats most(Floats a, Floats b) { return _mm256_max_ps(a, b); }
SANDSWEEP_INLINE Floats root(Floats a) { return _mm256_sqrt_ps(a); }
SANDSWEEP_INLINE unsigned bits_of(Ints mask) {
  return static_cast<unsigned>(_mm256_movemask_ps(reinterpret_cast<Floats>(mask)));
}

#elif SANDSWEEP_LANES == 4 && defined(__SSE2__)

SANDSWEEP_INLINE Floats least(Floats a, Floats b) { return _mm_min_ps(a, b); }
SANDSWEEP_INLINE Floats most(Floats a, Floats b) { return _mm_max_ps(a, b); }
SANDSWEEP_INLINE Floats root(Floats a) { return _mm_sqrt_ps(a); }
SANDSWEEP_INLINE unsigned bits_of(Ints mask) {
  return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<Floats>(mask)));
}

#else

// As x86 has them, which settles the sign of a zero.
SANDSWEEP_INLINE Floats least(Floats a, Floats b) { return a < b ? a : b; }
SANDSWEEP_INLINE Floats most(Floats a, Floats b) { return a > b ? a : b; }

#if SANDSWEEP_LANES == 1
SANDSWEEP_INLINE Floats root(Floats a) { return __builtin_sqrtf(a); }
SANDSWEEP_INLINE unsigned bits_of(bool mask) { return mask ? 1 : 0; }
#elif defined(__aarch64__)
SANDSWEEP_INLINE Floats root(Floats a) { return vsqrtq_f32(a); }
SANDSWEEP_INLINE unsigned bits_of(Ints mask) {
  return static_cast<unsigned>(vaddvq_s32(mask & Ints{1, 2, 4, 8}));
}
#elif defined(__wasm_simd128__)
SANDSWEEP_INLINE Floats root(Floats a) {
  return reinterpret_cast<Floats>(wasm_f32x4_sqrt(reinterpret_cast<v128_t>(a)));
}
SANDSWEEP_INLINE unsigned bits_of(Ints mask) { return wasm_i32x4_bitmask(reinterpret_cast<v128_t>(mask)); }
#else
SANDSWEEP_INLINE Floats root(Floats a) {
  return Floats{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
}
SANDSWEEP_INLINE unsigned bits_of(Ints mask) {
  return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
}
#endif

#endif

SANDSWEEP_INLINE Floats magnitude(Floats a) { return most(a, -a); }

#if SANDSWEEP_LANES == 1

SANDSWEEP_INLINE Ints truncated(Floats a) { return static_cast<Ints>(a); }
SANDSWEEP_INLINE Floats to_floats(Ints a) { return static_cast<Floats>(a); }
SANDSWEEP_INLINE float greatest_lane(Floats a) { return a; }

SANDSWEEP_INLINE Quads gather(const Float4* quads, const int32_t* indices) {
  return load<Quads>(quads + *indices);
}
SANDSWEEP_INLINE Quads load_quads(const void* from) { return load<Quads>(from); }
SANDSWEEP_INLINE void store_quads(const Quads& quads, Float4* to) { store(quads, to); }

SANDSWEEP_INLINE void share_weights(Ints weights, uint32_t* sums, int owner, const int32_t* others) {
  sums[*others] += static_cast<uint32_t>(weights);
  sums[owner] += static_cast<uint32_t>(weights);
}

SANDSWEEP_INLINE void trade_impulses(Ints x, Ints y, Ints z, Impulse* sums, int owner,
                                     const int32_t* others) {
  const Impulse impulse{static_cast<uint32_t>(x), static_cast<uint32_t>(y), static_cast<uint32_t>(z)};
  Impulse& other = sums[*others];
  other.x -= impulse.x;
  other.y -= impulse.y;
  other.z -= impulse.z;
  sums[owner].x += impulse.x;
  sums[owner].y += impulse.y;
  sums[owner].z += impulse.z;
}

#else

SANDSWEEP_INLINE Ints truncated(Floats a) { return __builtin_convertvector(a, Ints); }
SANDSWEEP_INLINE Floats to_floats(Ints a) { return __builtin_convertvector(a, Floats); }

SANDSWEEP_INLINE float greatest_lane(Floats a) {
  float greatest = a[0];
  for (int lane = 1; lane < kLanes; ++lane) greatest = a[lane] > greatest ? a[lane] : greatest;
  return greatest;
}

// A row holds one quad in each group of four lanes: quad n and, with eight lanes, quad n + 4.
#if SANDSWEEP_LANES == 8
#define SANDSWEEP_SHUFFLE(a, b, i, j, k, l)                                                                 \
  __builtin_shufflevector(a, b, (i) + (i) / 4 * 4, (j) + (j) / 4 * 4, (k) + (k) / 4 * 4, (l) + (l) / 4 * 4, \
                          (i) + (i) / 4 * 4 + 4, (j) + (j) / 4 * 4 + 4, (k) + (k) / 4 * 4 + 4,              \
                          (l) + (l) / 4 * 4 + 4)

template <typename Address>
SANDSWEEP_INLINE Floats load_row(const Address& address, int n) {
  return _mm256_insertf128_ps(_mm256_castps128_ps256(load<Floats4>(address(n))),
                              load<Floats4>(address(n + 4)), 1);
}
SANDSWEEP_INLINE Words4 group(Floats row, int which) {
  return reinterpret_cast<Words4>(which == 0 ? _mm256_castps256_ps128(row) : _mm256_extractf128_ps(row, 1));
}
#else
#define SANDSWEEP_SHUFFLE __builtin_shufflevector

template <typename Address>
SANDSWEEP_INLINE Floats load_row(const Address& address, int n) {
  return load<Floats>(address(n));
}
SANDSWEEP_INLINE Words4 group(Floats row, int /*which*/) { return reinterpret_cast<Words4>(row); }
#endif

SANDSWEEP_INLINE Quads transposed(const Quads& in) {
  const Floats a = SANDSWEEP_SHUFFLE(in.x, in.y, 0, 4, 1, 5);
  const Floats b = SANDSWEEP_SHUFFLE(in.z, in.w, 0, 4, 1, 5);
  const Floats c = SANDSWEEP_SHUFFLE(in.x, in.y, 2, 6, 3, 7);
  const Floats d = SANDSWEEP_SHUFFLE(in.z, in.w, 2, 6, 3, 7);
  return {SANDSWEEP_SHUFFLE(a, b, 0, 1, 4, 5), SANDSWEEP_SHUFFLE(a, b, 2, 3, 6, 7),
          SANDSWEEP_SHUFFLE(c, d, 0, 1, 4, 5), SANDSWEEP_SHUFFLE(c, d, 2, 3, 6, 7)};
}

template <typename Address>
SANDSWEEP_INLINE Quads load_rows(const Address& address) {
  return transposed({load_row(address, 0), load_row(address, 1), load_row(address, 2), load_row(address, 3)});
}

SANDSWEEP_INLINE Quads gather(const Float4* quads, const int32_t* indices) {
  return load_rows([=](int n) { return quads + indices[n]; });
}

SANDSWEEP_INLINE Quads load_quads(const void* from) {
  return load_rows([=](int n) { return static_cast<const char*>(from) + n * int{sizeof(Float4)}; });
}

SANDSWEEP_INLINE void store_quads(const Quads& quads, Float4* to) {
  const Quads rows = transposed(quads);
#pragma GCC unroll 2
  for (int which = 0; which < kLanes / 4; ++which) {
    store(group(rows.x, which), to + 4 * which);
    store(group(rows.y, which), to + 4 * which + 1);
    store(group(rows.z, which), to + 4 * which + 2);
    store(group(rows.w, which), to + 4 * which + 3);
  }
}

// Adds each lane to both particles of its pair.
SANDSWEEP_INLINE void share_weights(Ints weights, uint32_t* sums, int owner, const int32_t* others) {
  uint32_t total = 0;
#pragma GCC unroll 8
  for (int lane = 0; lane < kLanes; ++lane) {
    sums[others[lane]] += static_cast<uint32_t>(weights[lane]);
    total += static_cast<uint32_t>(weights[lane]);
  }
  sums[owner] += total;
}

// Gives each lane to the owner and takes it from the other.
SANDSWEEP_INLINE void trade_impulses(Ints x, Ints y, Ints z, Impulse* sums, int owner,
                                     const int32_t* others) {
  const auto floats = [](auto bits) { return reinterpret_cast<Floats>(bits); };
  const auto words = [](Floats bits) { return reinterpret_cast<Words>(bits); };
  const auto take = [&](Words4 impulse, int lane) {
    Impulse* sum = sums + others[lane];
    store(load<Words4>(sum) - impulse, sum);
  };
  const Quads rows = transposed({floats(x), floats(y), floats(z), Floats{}});
  const Floats total = floats(words(rows.x) + words(rows.y) + words(rows.z) + words(rows.w));
  Words4 given{};
#pragma GCC unroll 2
  for (int which = 0; which < kLanes / 4; ++which) {
    take(group(rows.x, which), 4 * which);
    take(group(rows.y, which), 4 * which + 1);
    take(group(rows.z, which), 4 * which + 2);
    take(group(rows.w, which), 4 * which + 3);
    given += group(total, which);
  }
  store(load<Words4>(sums + owner) + given, sums + owner);
}

#endif

}  // namespace sandsweep::water
