#pragma once

#include "render/sand/gpu_solver.hpp"
#include "render/sand/readback.hpp"

namespace sandsweep::sand {

// A texel of the GPU's state, as two words. Where nothing moves, its velocity's bits may count spilled sand.
inline Cell cell_of(uint32_t amounts, uint32_t motion) {
  constexpr uint32_t kLooseBits = 0x0007'0007;
  if (amounts >> 16 == 0) motion &= kLooseBits;
  return {static_cast<uint16_t>(amounts), static_cast<uint16_t>(amounts >> 16), static_cast<uint16_t>(motion),
          static_cast<uint16_t>(motion >> 16)};
}

// Copies whole rows, a band at a time, so that only the pack buffer is as large as the canvas.
class GpuAsyncReader final : public AsyncReader {
 public:
  static size_t bytes_for(Size canvas);

  explicit GpuAsyncReader(const GpuSolver& solver);

  void start(const Rect& rect) override;
  bool finish(Grid<Cell>& cells, bool wait) override;

 private:
  const GpuSolver& solver_;
  gl::Target band_;
  gl::Program program_;
  gl::RectBatch rects_;
  Readback readback_;
  Rect rect_;
};

}  // namespace sandsweep::sand
