#pragma once

#include "app/runtime/graphics.hpp"
#include "render/draw_options.hpp"
#include "sim/core/prize.hpp"
#include "sim/sand/look.hpp"
#include "sim/sand/solver.hpp"

// All that sand asks of OpenGL.
namespace sandsweep::sand {

class Display {
 public:
  virtual ~Display() = default;
  virtual void set_look(const Look& look) = 0;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  // `changed` is since the last draw.
  virtual void draw(Solver& solver, const TileMask& changed, int64_t tick, const DrawOptions& options) = 0;
};

std::unique_ptr<Display> make_display(const Graphics& graphics, Size canvas, Backend backend);
std::unique_ptr<Solver> make_gpu_solver(const Graphics& graphics, Size canvas);

// Of the GPU's memory. Drawing is counted without the prizes' own pictures and the look's textures.
size_t gpu_solver_bytes(Size canvas);
size_t display_bytes(Size canvas, Backend backend, Size viewport);

}  // namespace sandsweep::sand
