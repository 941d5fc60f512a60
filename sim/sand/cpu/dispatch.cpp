#include "sim/sand/cpu/kernels.hpp"

namespace sandsweep::sand::cpu {

// sim/CMakeLists.txt builds kernels.cpp once for each of these.
extern const Kernels scalar_kernels;
extern const Kernels native_kernels;
extern const Kernels sse4_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;

std::vector<const Kernels*> available_kernels() {
  std::vector<const Kernels*> kernels{&scalar_kernels};
#ifdef SANDSWEEP_X86_KERNELS
  if (__builtin_cpu_supports("sse4.2")) kernels.push_back(&sse4_kernels);
  if (__builtin_cpu_supports("avx2")) kernels.push_back(&avx2_kernels);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl")) {
    kernels.push_back(&avx512_kernels);
  }
#else
  kernels.push_back(&native_kernels);
#endif
  return kernels;
}

}  // namespace sandsweep::sand::cpu
