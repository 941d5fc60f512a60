#pragma once

#include "app/runtime/graphics.hpp"
#include "render/draw_options.hpp"
#include "sim/core/prize.hpp"
#include "sim/water/parameters.hpp"
#include "sim/water/particles.hpp"

// All that water asks of OpenGL.
namespace sandsweep::water {

class Display {
 public:
  virtual ~Display() = default;
  virtual void set_prizes(std::span<const Prize> prizes) = 0;
  virtual void draw(const Parameters& scene, const Particles& particles, int64_t tick, uint64_t revision,
                    const DrawOptions& options) = 0;
};

std::unique_ptr<Display> make_display(const Graphics& graphics);

}  // namespace sandsweep::water
