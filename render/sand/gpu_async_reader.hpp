#pragma once

#include "render/sand/gpu_solver.hpp"
#include "render/sand/readback.hpp"

namespace sandsweep::sand {

// Copies whole rows, a band at a time, so that only the pack buffer is as large as the canvas.
class GpuAsyncReader final : public AsyncReader {
 public:
  explicit GpuAsyncReader(const GpuSolver& solver);

  void start(const Rect& rect) override;
  bool finish(ChangingPlanes& canvas, bool wait) override;

 private:
  const GpuSolver& solver_;
  gl::Target band_;
  gl::Program program_;
  gl::RectBatch rects_;
  Readback readback_;
  Rect rect_;
};

}  // namespace sandsweep::sand
