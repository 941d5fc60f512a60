#pragma once

#include <memory>
#include <span>

#include "render/draw_options.hpp"
#include "render/gl/host_state.hpp"
#include "sim/core/prize.hpp"
#include "sim/water/parameters.hpp"
#include "sim/water/particles.hpp"

namespace sandsweep::water {

// One moment of a tank. The picture depends on nothing else, so scrubbing back gives the same one.
struct Frame {
  const Parameters& scene;
  Particles particles;
  int64_t tick;
  uint64_t revision;  // Changes whenever the particles or the scene may have.
};

// Every call needs a gl::HostState alive.
class WaterRenderer {
 public:
  explicit WaterRenderer(const gl::Api& api);
  ~WaterRenderer();

  void set_prizes(std::span<const Prize> prizes);
  // One step of what a first draw like this would otherwise do. True when none is left. The viewport may be
  // empty.
  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport);
  // Blends over what the host's framebuffer holds.
  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host);
  // Whether the last picture would differ at a later tick, with the same revision.
  [[nodiscard]] bool moves_with_time() const;

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace sandsweep::water
