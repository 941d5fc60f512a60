#pragma once

#include "app/runtime/graphics.hpp"
#include "render/draw_options.hpp"
#include "render/sand/trail.hpp"
#include "sim/core/prize.hpp"
#include "sim/reveal/payoff.hpp"
#include "sim/reveal/reveal.hpp"
#include "sim/sand/look.hpp"
#include "sim/sand/solver.hpp"

// All that sand asks of OpenGL.
namespace sandsweep::sand {

class Display : public OnHeap {
 public:
  virtual ~Display() = default;
  // The terrain has been laid anew there.
  virtual void terrain_changed(const Rect& changed) = 0;
  virtual void set_look(const Look& look) = 0;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  // For prizes with none of their own. With `for_any`, no later payoff will compile a program. set_look() or
  // set_prizes() must follow.
  virtual void set_payoff(const Payoff& payoff, bool for_any) = 0;
  // One small step of the work that a first draw like this would otherwise do, such as a bake. True when none
  // is left. Between calls, the programs that it holds are compiled. An empty viewport is not yet known.
  virtual bool prepare(const DrawOptions& options, Size viewport) = 0;
  // `changed` is since the last draw.
  virtual void draw(Solver& solver, const TileMask& changed, int64_t tick, const Trail& trail,
                    const Reveal& reveal, const DrawOptions& options) = 0;
  // Whether the last draw's payoff would differ at a later tick.
  [[nodiscard]] virtual bool payoff_moves() const = 0;
};

// `terrain` must outlive it.
std::unique_ptr<Display> make_display(const Graphics& graphics, const Terrain& terrain, Backend backend);
std::unique_ptr<Solver> make_gpu_solver(const Graphics& graphics, Size canvas);

}  // namespace sandsweep::sand
