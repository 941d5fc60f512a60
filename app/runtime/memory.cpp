#include "app/runtime/memory.hpp"

#include "sim/sand/cpu/cpu_solver.hpp"
#include "sim/sand/recovery_log.hpp"
#include "sim/sand/simulation.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep {

Memory memory_of(const Preset& preset, Backend backend, Size viewport) {
  if (preset.settings.water) return {.simulation_cpu = water::cost_of(preset.settings.water->physics).bytes};
  const Size canvas = preset.canvas();
  Memory memory{.simulation_cpu = sand::Simulation::bytes_for(canvas),
                .drawing_gpu = sand_display_bytes(canvas, backend, viewport)};
  if (backend == Backend::kGpu) {
    memory.simulation_cpu += sand::RecoveryLog::bytes_for(canvas);
    memory.simulation_gpu = gpu_solver_bytes(canvas);
  } else {
    // With the field that an engine may ask for.
    memory.simulation_cpu += sand::CpuSolver::bytes_for(canvas) + canvas.area() * sizeof(uint16_t);
  }
  return memory;
}

}  // namespace sandsweep
