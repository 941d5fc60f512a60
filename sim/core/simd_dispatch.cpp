#include "sim/core/simd_dispatch.hpp"

#include <array>
#include <cstdint>

#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define SANDSWEEP_X86
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

namespace sandsweep {
namespace {

#ifdef SANDSWEEP_X86

// EAX, EBX, ECX and EDX.
std::array<uint32_t, 4> cpuid(int leaf) {
  std::array<uint32_t, 4> words{};
#ifdef _MSC_VER
  __cpuidex(reinterpret_cast<int*>(words.data()), leaf, 0);
#else
  __cpuid_count(leaf, 0, words[0], words[1], words[2], words[3]);
#endif
  return words;
}

// The registers that the operating system saves when it switches threads.
uint32_t saved_registers() {
#if defined(_MSC_VER) && !defined(__clang__)
  return static_cast<uint32_t>(_xgetbv(0));
#else
  uint32_t low = 0;
  uint32_t high = 0;
  __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
#endif
}

struct CpuFeature {
  std::string_view name;
  bool present;
};

auto probe_cpu() {
  const auto has = [](uint32_t word, int bit) { return (word >> bit & 1) != 0; };
  const std::array<uint32_t, 4> basic = cpuid(1);
  const uint32_t extended = cpuid(0)[0] >= 7 ? cpuid(7)[1] : 0;
  const uint32_t saved = has(basic[2], 27) ? saved_registers() : 0;
  const bool ymm = (saved & 0x06) == 0x06;
  const bool zmm = (saved & 0xE6) == 0xE6;
  return std::to_array<CpuFeature>({{"sse2", has(basic[3], 26)},
                                    {"ssse3", has(basic[2], 9)},
                                    {"sse4.1", has(basic[2], 19)},
                                    {"sse4.2", has(basic[2], 20)},
                                    {"avx", ymm && has(basic[2], 28)},
                                    {"avx2", ymm && has(extended, 5)},
                                    {"avx512f", zmm && has(extended, 16)},
                                    {"evex512", zmm && has(extended, 16)},
                                    {"avx512dq", zmm && has(extended, 17)},
                                    {"avx512cd", zmm && has(extended, 28)},
                                    {"avx512bw", zmm && has(extended, 30)},
                                    {"avx512vl", zmm && has(extended, 31)}});
}

bool cpu_has(std::string_view name) {
  static const auto features = probe_cpu();
  return std::any_of(features.begin(), features.end(),
                     [&](const CpuFeature& feature) { return feature.present && feature.name == name; });
}

#else

bool cpu_has(std::string_view /*name*/) { return false; }

#endif

}  // namespace

bool cpu_supports(std::string_view features) {
  while (!features.empty()) {
    const std::string_view name = features.substr(0, features.find(','));
    if (!cpu_has(name)) return false;
    features.remove_prefix(std::min(name.size() + 1, features.size()));
  }
  return true;
}

}  // namespace sandsweep
