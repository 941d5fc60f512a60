#pragma once

#include "app/runtime/graphics.hpp"
#include "render/draw_options.hpp"
#include "render/water/frame.hpp"
#include "sim/reveal/payoff.hpp"

// All that water asks of OpenGL.
namespace sandsweep::water {

class Display : public OnHeap {
 public:
  virtual ~Display() = default;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  // These two are as sand's, and need silt.
  virtual void terrain_changed(const Rect& /*changed*/) {}
  virtual void set_payoff(const Payoff& /*payoff*/, bool /*for_any*/) {}
  // One small step of the work that a first draw like this would otherwise do, such as a bake. True when none
  // is left. Between calls, the programs that it holds are compiled. An empty viewport is not yet known.
  virtual bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport) = 0;
  virtual void draw(const Frame& frame, const DrawOptions& options) = 0;
  // Whether the last picture would differ at a later tick, with the same revision.
  [[nodiscard]] virtual bool moves_with_time() const = 0;
};

// With silt, its `terrain` must outlive it.
std::unique_ptr<Display> make_display(const Graphics& graphics, const sand::Terrain* terrain);

}  // namespace sandsweep::water
