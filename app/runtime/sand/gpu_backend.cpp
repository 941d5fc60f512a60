// It is compiled apart, so that the smaller web module can leave it out.
#include "app/runtime/sand/display.hpp"

#ifndef SANDSWEEP_NO_GL
#include "render/sand/gpu_solver.hpp"
#endif

namespace sandsweep::sand {

std::unique_ptr<Solver> make_gpu_solver([[maybe_unused]] const Graphics& graphics,
                                        [[maybe_unused]] Size canvas) {
#ifdef SANDSWEEP_NO_GL
  return nullptr;  // No Graphics can be made, so it is never called.
#else
  return std::make_unique<GpuSolver>(graphics.objects_api(), canvas);
#endif
}

}  // namespace sandsweep::sand
