#include "sim/water/sph/kernels.hpp"

namespace sandsweep::water {

extern const Kernels scalar_kernels;
extern const Kernels narrow_kernels;
#ifdef SANDSWEEP_X86_KERNELS
extern const Kernels avx2_kernels;
#endif

std::vector<const Kernels*> available_kernels() {
  std::vector<const Kernels*> kernels{&scalar_kernels, &narrow_kernels};
#ifdef SANDSWEEP_X86_KERNELS
  if (__builtin_cpu_supports("avx2")) kernels.push_back(&avx2_kernels);
#endif
  return kernels;
}

}  // namespace sandsweep::water
